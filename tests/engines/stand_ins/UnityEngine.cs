// Just enough of Unity to run the bundle's curves and its package.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.RegularExpressions;

namespace UnityEngine
{
    public struct Keyframe
    {
        public float[] numbers;
        public Keyframe(float time, float value, float inTangent, float outTangent)
        {
            numbers = new[] { time, value, inTangent, outTangent };
        }
    }

    public class AnimationCurve
    {
        public Keyframe[] keys;
        public AnimationCurve(params Keyframe[] keys)
        {
            this.keys = keys;
        }
    }

    public class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }
    public class RequireComponent : Attribute
    {
        public RequireComponent(Type first, Type second) { }
    }
    public class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }
    public class MinAttribute : Attribute
    {
        public MinAttribute(float min) { }
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z)
        {
            this.x = x;
            this.y = y;
            this.z = z;
        }
    }

    public class Transform
    {
        public Vector3 position;
    }
    public class Light
    {
        public float intensity;
    }
    public static class RenderSettings
    {
        public static bool fog;
        public static float fogDensity;
    }
    public static class Time
    {
        public static float time, unscaledTime, deltaTime;
    }
    public static class Mathf
    {
        public static float Clamp01(float value) => Math.Min(1, Math.Max(0, value));
    }

    public static class Debug
    {
        public static bool isDebugBuild => true;
        public static void LogWarning(object message, MonoBehaviour context) => Console.WriteLine(message);
    }

    public class TextAsset
    {
        public readonly string path;
        public readonly byte[] bytes;
        public TextAsset(string path)
        {
            bytes = System.IO.File.ReadAllBytes(this.path = path);
        }
    }

    public class MonoBehaviour
    {
        public object[] others;
        public T GetComponent<T>() => others.OfType<T>().First();
        public void Send(string message) =>
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(this, null);
    }

    // Unity's rules: the public fields of [Serializable] types, by exact name. Other keys are passed over.
    public static class JsonUtility
    {
        public static T FromJson<T>(string json)
        {
            var tokens = new Queue<string>(Regex.Matches(json, @"""(\\.|[^""\\])*""|[][{}]|[^][{}\s,:]+")
                                               .Cast<Match>()
                                               .Select(match => match.Value));
            try
            {
                return tokens.Count == 0 ? default(T) : (T)Read(tokens, typeof(T), null);
            }
            catch (InvalidOperationException)
            {
                throw new ArgumentException("JSON parse error");
            }
        }

        public static string ToJson(object value)
        {
            if (value is string) return "\"" + value + "\"";
            if (value is double) return ((double)value).ToString("G17", CultureInfo.InvariantCulture);
            if (value.GetType().IsPrimitive) return value.ToString().ToLowerInvariant();
            if (value is Array) return "[" + string.Join(",", ((Array)value).Cast<object>().Select(ToJson)) + "]";
            return "{" +
                   string.Join(",", Fields(value.GetType())
                                        .Select(field => ToJson(field.Name) + ":" + ToJson(field.GetValue(value)))) +
                   "}";
        }

        static IEnumerable<FieldInfo> Fields(Type type) => type != null && type.IsSerializable ? type.GetFields()
                                                                                               : new FieldInfo[0];

        static object Read(Queue<string> tokens, Type type, object start)
        {
            string token = tokens.Dequeue();
            if (token != "{" && token != "[")
                return type == null ? null : Convert.ChangeType(token.Trim('"'), type, CultureInfo.InvariantCulture);
            var items = new ArrayList();
            if (token == "{" && type != null) start = start ?? Activator.CreateInstance(type);
            while (tokens.Peek() != "}" && tokens.Peek() != "]")
            {
                string key = token == "{" ? tokens.Dequeue().Trim('"') : null;
                FieldInfo field = Fields(type).FirstOrDefault(each => each.Name == key);
                items.Add(
                    Read(tokens, key == null ? type?.GetElementType() : field?.FieldType, field?.GetValue(start)));
                field?.SetValue(start, items[items.Count - 1]);
            }
            tokens.Dequeue();
            return token == "[" && type != null ? items.ToArray(type.GetElementType()) : start;
        }
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent<A>
    {
        Action<A> listeners;
        public void AddListener(Action<A> call) => listeners += call;
        public void Invoke(A first) => listeners?.Invoke(first);
    }

    public class UnityEvent<A, B>
    {
        Action<A, B> listeners;
        public void AddListener(Action<A, B> call) => listeners += call;
        public void Invoke(A first, B second) => listeners?.Invoke(first, second);
    }
}

namespace UnityEditor
{
    public static class AssetDatabase
    {
        public static string GetAssetPath(UnityEngine.TextAsset asset) => asset.path;
    }
}
