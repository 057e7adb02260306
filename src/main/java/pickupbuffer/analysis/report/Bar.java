package pickupbuffer.analysis.report;

import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.common.text.Words;

/** A row of a table on the page: a count, and the whole that it is a share of. */
public final class Bar {
    public final String label;

    /** Empty text if there is none. */
    public final String detail;

    public final long count;
    public final long whole;

    Bar(String label, String detail, long count, long whole) {
        this.label = label;
        this.detail = detail;
        this.count = count;
        this.whole = whole;
    }

    public boolean any() {
        return count > 0;
    }

    public String percent() {
        return Words.percent(count, whole);
    }

    /** The label, where it is a code such as TOO_FEW_ORDERS. */
    public String words() {
        return StringUtils.capitalize(label.replace('_', ' ').toLowerCase(Locale.ROOT));
    }
}
