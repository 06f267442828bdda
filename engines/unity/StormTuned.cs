// The values of tuning.json, written by Stormbook.
namespace Stormbook
{
    public static class Tuned
    {
        public static Tuning Create()
        {
            var tuning = new Tuning();
            // VALUES
            return tuning;
        }

        static void Resize(ref string[] keys, int count) => keys = new string[count];

        static void Resize<T>(ref T[] items, int count)
            where T : new()
        {
            items = new T[count];
            for (int i = 0; i < count; i++) items[i] = new T();
        }
    }
}
