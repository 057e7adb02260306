package pickupbuffer.rules;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;

/** The months before the as-of date, grouped into periods. Months count from 1 and periods from 0, latest first. */
public final class Periods {
    public static final int MAX_MONTHS = 1200;

    public final LocalDate asOf;
    public final Window window;

    private final int[] lastMonths;

    private final int[] monthByDay;

    public Periods(LocalDate asOf, List<Integer> monthsEach) {
        this.asOf = asOf;
        lastMonths = monthsEach.stream().mapToInt(Integer::intValue).toArray();
        Arrays.parallelPrefix(lastMonths, Integer::sum);
        window = between(0, months());
        monthByDay = new int[window.length()];
        for (int month = 1; month <= months(); month++) {
            Window days = between(month - 1, month);
            int from = indexOf(days.firstEpochDay);
            Arrays.fill(monthByDay, from, from + days.length(), month);
        }
    }

    public int count() {
        return lastMonths.length;
    }

    public int months() {
        return lastMonths[lastMonths.length - 1];
    }

    public Window dates(int period) {
        return between(period == 0 ? 0 : lastMonths[period - 1], lastMonths[period]);
    }

    /** The month of a day inside the window. */
    public int monthOf(long epochDay) {
        return monthByDay[indexOf(epochDay)];
    }

    /** The period of a month, or {@link #count()} if it lies before them all. */
    public int periodOf(int month) {
        int found = Arrays.binarySearch(lastMonths, month);
        return found >= 0 ? found : -found - 1;
    }

    private int indexOf(long epochDay) {
        return (int) (epochDay - window.firstEpochDay);
    }

    /** Both ends are counted from the as-of date itself, so short months do not make them drift. */
    private Window between(int nearerMonthsBack, int fartherMonthsBack) {
        return Window.of(
                asOf.minusMonths(fartherMonthsBack),
                asOf.minusMonths(nearerMonthsBack).minusDays(1));
    }
}
