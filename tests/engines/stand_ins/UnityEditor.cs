// Just enough of Unity's editor. A built game is compiled without it.
namespace UnityEditor
{
    using System;
    using System.Reflection;
    using UnityEngine;

    public static class AssetDatabase
    {
        public static string GetAssetPath(TextAsset asset) => asset.path;
    }

    public static class Scripts
    {
        /// <summary>
        /// A recompile during play: a new object gets those fields that can be serialised, private ones too. It has
        /// no listeners, and OnEnable is called again but Start is not.
        /// </summary>
        public static T Recompile<T>(T before)
            where T : MonoBehaviour, new()
        {
            before.Send("OnDisable");
            (before as ISerializationCallbackReceiver)?.OnBeforeSerialize();
            var after = new T { others = before.others };
            CopyFields(before, after, privateToo: true);
            (after as ISerializationCallbackReceiver)?.OnAfterDeserialize();
            after.Send("OnEnable");
            return after;
        }

        static object CopyFields(object from, object to, bool privateToo)
        {
            foreach (FieldInfo field in Serialiser.Fields(from.GetType(), privateToo))
                field.SetValue(to, Copy(field.GetValue(from), field.FieldType));
            return to;
        }

        static object Copy(object value, Type type)
        {
            value = Serialiser.OrBlank(value, type);
            if (value == null || value is UnityEngine.Object || value is string || type.IsPrimitive) return value;
            if (!type.IsArray) return CopyFields(value, Activator.CreateInstance(type, true), privateToo: false);
            var items = (Array)((Array)value).Clone();
            for (int i = 0; i < items.Length; i++) items.SetValue(Copy(items.GetValue(i), type.GetElementType()), i);
            return items;
        }
    }
}
