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
    public class RangeAttribute : Attribute
    {
        public RangeAttribute(float min, float max) { }
    }

    public class DelayedAttribute : Attribute { }
    public class SerializeField : Attribute { }

    public interface ISerializationCallbackReceiver
    {
        void OnBeforeSerialize();
        void OnAfterDeserialize();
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

    [Serializable]
    public struct Color : IEquatable<Color>
    {
        public float r, g, b;
        public static Color operator *(Color of, float by) => new Color { r = of.r * by, g = of.g * by, b = of.b * by };
        public bool Equals(Color other) => r == other.r && g == other.g && b == other.b;
    }

    public class Object
    {
        public string name => GetType().Name;
    }
    public class Transform : Object
    {
        public Vector3 position, forward;
    }
    public class Light : Object
    {
        public float intensity;
    }
    public enum FogMode
    {
        Linear = 1,
        Exponential,
        ExponentialSquared
    }
    public static class Application
    {
        public static bool isEditor = true, runInBackground;
        public static string persistentDataPath = System.IO.Path.GetFullPath("persistent");
    }
    public static class RenderSettings
    {
        public static bool fog;
        public static FogMode fogMode = FogMode.ExponentialSquared;
        public static float fogDensity = 0.01f, fogStartDistance, fogEndDistance = 300, ambientIntensity = 1;
        public static Color fogColor;
    }
    public static class Time
    {
        public static float time, unscaledTime, deltaTime;
    }
    public static class Mathf
    {
        public const float PI = (float)Math.PI, Deg2Rad = PI / 180;
        public static float Clamp01(float value) => Math.Min(1, Math.Max(0, value));
        public static float Lerp(float from, float to, float share) => from + (to - from) * Clamp01(share);
        public static float Sin(float angle) => (float)Math.Sin(angle);
        public static float Cos(float angle) => (float)Math.Cos(angle);
    }

    public static class Debug
    {
        public static bool isDebugBuild = true;
        public static readonly List<string> Warnings = new List<string>();
        public static void LogError(object message, Object context = null) => LogWarning("Error: " + message);
        public static void LogWarning(object message, Object context = null)
        {
            Warnings.Add(message.ToString());
            Console.WriteLine(message);
        }
    }

    public class TextAsset : Object
    {
        public readonly string path;
        public readonly byte[] bytes;
        public TextAsset(string path)
        {
            bytes = System.IO.File.ReadAllBytes(this.path = path);
        }
    }

    public class MonoBehaviour : Object
    {
        [NonSerialized] public object[] others;
        public Transform transform => GetComponent<Transform>();
        public T GetComponent<T>() => others.OfType<T>().First();
        public void Send(string message) => Message(message)?.Invoke();
        public Action Message(string name) =>
            (Action)GetType()
                .GetMethod(name, BindingFlags.Instance | BindingFlags.NonPublic)
                ?.CreateDelegate(typeof(Action), this);
    }

    /// <summary>What Unity's serialiser keeps. It has no null but for its own objects.</summary>
    public static class Serialiser
    {
        public static IEnumerable<FieldInfo> Fields(Type type, bool privateToo = false) =>
            (type?.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic) ?? new FieldInfo[0])
                .Where(field => privateToo || field.IsPublic || field.IsDefined(typeof(SerializeField)))
                .Where(field => !field.IsInitOnly && !field.IsNotSerialized && Keeps(field.FieldType))
                .OrderBy(field => field.DeclaringType == type);

        public static object OrBlank(object value, Type type)
        {
            if (value != null || typeof(Object).IsAssignableFrom(type)) return value;
            if (type == typeof(string)) return "";
            return type.IsArray ? Array.CreateInstance(type.GetElementType(), 0) : Activator.CreateInstance(type, true);
        }

        static bool Keeps(Type type)
        {
            if (type.IsArray) return !type.GetElementType().IsArray && Keeps(type.GetElementType());
            if (type.IsPrimitive || type == typeof(string) || typeof(Object).IsAssignableFrom(type)) return true;
            return type.IsSerializable && !type.IsAbstract && type.Namespace?.StartsWith("System") != true;
        }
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
            Func<FieldInfo, string> member = field =>
                ToJson(field.Name) + ":" + ToJson(Serialiser.OrBlank(field.GetValue(value), field.FieldType));
            return "{" + string.Join(",", Serialiser.Fields(value.GetType()).Select(member)) + "}";
        }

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
                FieldInfo field = Serialiser.Fields(type).FirstOrDefault(each => each.Name == key);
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
        public void RemoveListener(Action<A> call) => listeners -= call;
        public void Invoke(A first) => listeners?.Invoke(first);
    }

    public class UnityEvent<A, B>
    {
        Action<A, B> listeners;
        public void AddListener(Action<A, B> call) => listeners += call;
        public void Invoke(A first, B second) => listeners?.Invoke(first, second);
    }
}
