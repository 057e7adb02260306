package pickupbuffer.rules;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.pipeline.RunConfigs;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

class RulesTest {
    @Test
    void everyPeriodStartIsCountedFromTheAsOfDate() {
        Periods periods = Samples.rules("as-of=2024-05-31").periods;
        assertThat(IntStream.range(0, 3)
                        .mapToObj(period -> periods.dates(period).toString()))
                .containsExactly("2024-04-30 to 2024-05-30", "2024-03-31 to 2024-04-29", "2024-02-29 to 2024-03-30");
        assertThat(periods.monthOf(LocalDate.parse("2024-03-30").toEpochDay())).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"6|0,0,1,1,2,2,3", "1,2,3|0,1,1,2,2,2,3"})
    void monthsAreATotalOrOnePerPeriod(String months, String periodOfEachMonth) {
        Periods periods = Samples.rules("months=" + months).periods;
        assertThat(IntStream.rangeClosed(1, 7)
                        .mapToObj(month -> "" + periods.periodOf(month))
                        .collect(joining(",")))
                .isEqualTo(periodOfEachMonth);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "months=4|cannot be shared equally",
                "months=1,2|names 2 periods",
                "weights=3,0,1|above 0",
                "weights=3,,1|above 0",
                "similar-hours=12.5|0 to 12",
                "similar-hours=1,5|point for decimals",
                "min-orders=0|from 1",
                "min-minutes=200|above --max-minutes",
                "rounding=half|nearest, down, up",
                "as-of=2024-02-30|no such day",
                "exclude=TBD|flight number"
            })
    void aWrongSettingSaysWhatIsRight(String setting, String advice) {
        assertThatThrownBy(() -> RunConfigs.create(
                        Samples.settings(setting, "orders=x"), Clock.systemUTC(), Product.configuration()))
                .isInstanceOf(WrongSettingException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @CsvSource({"299,TOO_SHORT", "300,USED", "10800,USED", "10801,TOO_LONG", "-60,TOO_SHORT"})
    void theLimitsThemselvesAreKept(long seconds, Outcome outcome) {
        Order order = Samples.onAa1(0);
        order.pickupSeconds += seconds;
        assertThat(new OrderRule(Samples.rules(), IgnoredDays.NONE, Window.ALWAYS)
                        .outcome(order, new Landings(), time -> time))
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource({"NEAREST,1829,30", "NEAREST,1830,31", "DOWN,1859,30", "UP,1800,30", "UP,1801,31"})
    void rounding(Rounding rounding, long seconds, int minutes) {
        assertThat(rounding.minutes(seconds)).isEqualTo(minutes);
    }

    @Test
    void anUnknownStatusIsNotGuessedUnlessTheCompletedOnesAreNamed() {
        assertThat(Stream.of("", "DONE", "No-Show", "paid").map(new Statuses(List.of())::of))
                .containsExactly(
                        Statuses.Meaning.COMPLETED,
                        Statuses.Meaning.COMPLETED,
                        Statuses.Meaning.NOT_COMPLETED,
                        Statuses.Meaning.UNKNOWN);
        assertThat(Stream.of("", "done", "PAID_OUT").map(new Statuses(List.of("6", "paid out"))::of))
                .containsExactly(
                        Statuses.Meaning.NOT_COMPLETED, Statuses.Meaning.NOT_COMPLETED, Statuses.Meaning.COMPLETED);
    }
}
