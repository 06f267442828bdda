// Lists the fields that JsonUtility would fill or, given a class and a method, the keys of that curve.
using System;
using System.Reflection;
using UnityEngine;

static class Fields
{
    static string Text(object number) =>
        Convert.ToDouble(number).ToString("G17", System.Globalization.CultureInfo.InvariantCulture);

    static void List(string pointer, object value)
    {
        Type type = value.GetType();
        if (type.IsPrimitive) Console.WriteLine(pointer + " " + Text(value));
        else if (type.IsArray)
            for (int i = 0; i < ((Array)value).Length; i++) List(pointer + "/" + i, ((Array)value).GetValue(i));
        else if (type.IsSerializable && type != typeof(string))
            foreach (FieldInfo field in type.GetFields()) List(pointer + "/" + field.Name, field.GetValue(value));
    }

    static void Main(string[] arguments)
    {
        if (arguments.Length == 0)
        {
            List("", Stormbook.Tuned.Create());
            return;
        }
        var curve =
            (AnimationCurve)Type.GetType("Stormbook." + arguments[0]).GetMethod(arguments[1]).Invoke(null, null);
        foreach (Keyframe key in curve.keys)
            Console.WriteLine(string.Join(" ", Array.ConvertAll(key.numbers, number => Text(number))));
    }
}
