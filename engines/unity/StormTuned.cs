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
    }
}
