package pickupbuffer.problem;

/** Makes users' text safe to show in a one-line message. */
public final class Quoting {
    private static final int LONGEST = 80;

    private Quoting() {}

    public static String quoted(CharSequence text) {
        return "'" + printable(shortened(text)) + "'";
    }

    public static String shortened(CharSequence text) {
        String whole = text.toString();
        return whole.codePointCount(0, whole.length()) <= LONGEST
                ? whole
                : whole.substring(0, whole.offsetByCodePoints(0, LONGEST)) + "...";
    }

    /** Control characters would be commands to a terminal. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (Character.isISOControl(c)) {
                shown.append(String.format("\\x%02x", (int) c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }
}
