package pickupbuffer.summary;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import pickupbuffer.common.Lists;
import pickupbuffer.rules.Window;

/** The waits that a run measured. */
public final class Waits {
    public static final Waits NONE = new Waits(Collections.emptyList(), 0);

    private static final int WEEKS_COMPARED_WITH = 4;

    /** The latest week first, and then by destination. */
    public final List<WeeklyWait> rows;

    /** The window's used orders that say when the driver arrived, whether or not their week has a row. */
    public final long ordersWithArrival;

    public Waits(List<WeeklyWait> rows, long ordersWithArrival) {
        this.rows = Collections.unmodifiableList(new ArrayList<>(rows));
        this.ordersWithArrival = ordersWithArrival;
    }

    /** Empty if no destination has a row for that week. */
    public Optional<NetworkWait> lastWeek(LocalDate asOf) {
        return startingIn(Window.of(asOf.minusWeeks(1), asOf.minusWeeks(1)));
    }

    public Optional<NetworkWait> fourWeeksBefore(LocalDate asOf) {
        return startingIn(Window.of(asOf.minusWeeks(1 + WEEKS_COMPARED_WITH), asOf.minusWeeks(2)));
    }

    private Optional<NetworkWait> startingIn(Window days) {
        List<WeeklyWait> weeks = Lists.filter(rows, row -> days.contains(row.firstDay));
        return weeks.isEmpty() ? Optional.empty() : Optional.of(new NetworkWait(weeks));
    }
}
