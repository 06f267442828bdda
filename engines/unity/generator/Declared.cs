// ---- Every parameter's default and limits, written by Stormbook ----
namespace Stormbook.Detail
{
    static class Declared
    {
        public static readonly Entries Table = (Entries)Json.Parse(Text, 64);

        const string Text = @"{
            // TABLE
        }";
    }
}
