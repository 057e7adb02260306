package pickupbuffer.summary;

import static java.util.stream.Collectors.collectingAndThen;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import pickupbuffer.common.Lists;
import pickupbuffer.common.text.Words;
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

    /** By the first day of each week that has a row. */
    public Map<LocalDate, NetworkWait> networkByWeek() {
        return rows.stream()
                .collect(groupingBy(row -> row.firstDay, TreeMap::new, collectingAndThen(toList(), NetworkWait::new)));
    }

    public String describeLastWeek(LocalDate asOf) {
        if (ordersWithArrival == 0) {
            return "Waits cannot be measured without driver_arrived.";
        }
        Optional<NetworkWait> last = lastWeek(asOf);
        if (!last.isPresent()) {
            return "No airport has enough orders with a sound driver_arrived in the last week to measure the waits.";
        }
        Optional<NetworkWait> before = fourWeeksBefore(asOf);
        String driversBefore = before.map(weeks -> " (" + minutes(weeks) + " in the 4 weeks before)")
                .orElse("");
        String passengersBefore =
                before.map(weeks -> " (" + percent(weeks) + ")").orElse("");
        return "Last week drivers waited " + minutes(last.get()) + " min" + driversBefore
                + "; passengers were out first in " + percent(last.get()) + passengersBefore + ".";
    }

    private static String minutes(NetworkWait wait) {
        return Words.decimal(wait.driverWaitMinutes, 1);
    }

    private static String percent(NetworkWait wait) {
        return Words.decimal(100 * wait.passengerFirstShare, 0) + "%";
    }

    private Optional<NetworkWait> startingIn(Window days) {
        List<WeeklyWait> weeks = Lists.filter(rows, row -> days.contains(row.firstDay));
        return weeks.isEmpty() ? Optional.empty() : Optional.of(new NetworkWait(weeks));
    }
}
