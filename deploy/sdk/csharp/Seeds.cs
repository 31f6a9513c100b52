using System;
using System.Globalization;

namespace Seedbed
{
    /// <summary>A seed is text. A number that is printed as 12345.0 or 1E+15, or was rounded on its
    /// way into a float, would silently name other content.</summary>
    static class Seeds
    {
        const double ExactInFloat = 1 << 24, ExactInDouble = 1L << 53;

        public static string TextOf(object seed)
        {
            if (seed is float || seed is double || seed is decimal)
            {
                double limit = seed is float ? ExactInFloat : ExactInDouble;
                double number = Convert.ToDouble(seed);
                if (!(Math.Abs(number) < limit))
                    throw new ArgumentException(
                        $"The seed {seed} may have been rounded. Pass a string or a long.");
                if (number == Math.Floor(number))
                    seed = (long)number;
            }
            return Convert.ToString(seed, CultureInfo.InvariantCulture);
        }
    }
}
