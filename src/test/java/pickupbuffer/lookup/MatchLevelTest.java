package pickupbuffer.lookup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.EnumSet;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pickupbuffer.rules.Window;
import pickupbuffer.testing.Samples;

class MatchLevelTest {
    private static final MatchKey BOOKING = MatchKey.of(Samples.flight("AA1 JFK-LAX"));

    /** Copies of the serving table in databases and in Hive rely on these keys and their order. */
    @Test
    void theLevelsAreKeyedAndRankedAsTheManualSays() {
        assertThat(MatchLevel.values())
                .extracting(level -> level.precedence() + " " + level.source + " " + level.keyOf(BOOKING))
                .containsExactly(
                        "1 override AA1/JFK/LAX/*",
                        "2 override AA1/*/LAX/*",
                        "3 override AA1/JFK/*/*",
                        "4 override AA1/*/*/*",
                        "5 override */JFK/LAX/*",
                        "6 override */*/LAX/domestic",
                        "7 override */*/LAX/*",
                        "8 override */*/*/domestic",
                        "9 flight AA1/JFK/LAX/*",
                        "10 route */JFK/LAX/*",
                        "11 airport */*/LAX/domestic",
                        "12 network */*/*/domestic",
                        "13 default */*/*/domestic",
                        "14 airport */*/LAX/*",
                        "15 network */*/*/*",
                        "16 default */*/*/*");
    }

    @ParameterizedTest
    @EnumSource(MatchLevel.class)
    void aLevelAnswersWhenNoBetterOneHasARow(MatchLevel best) {
        Lookup.Builder table = new Lookup.Builder();
        for (MatchLevel level : EnumSet.range(best, MatchLevel.DEFAULT)) {
            Recommendation minutes = Recommendation.fixed(level.precedence(), level.source, Optional.empty());
            table.add(new ServingRow(level.precedence(), level.keyOf(BOOKING), Window.ALWAYS, false, minutes));
        }

        assertThat(table.build().recommend(BOOKING, LocalDate.EPOCH).minutes).isEqualTo(best.precedence());
    }

    @ParameterizedTest
    @EnumSource(value = MatchLevel.class, names = "OVERRIDE_.*", mode = EnumSource.Mode.MATCH_ALL)
    void anOverrideHasTheLevelOfThePartsThatItNames(MatchLevel level) {
        assertThat(MatchLevel.ofOverride(level.keyOf(BOOKING))).isEqualTo(level);
    }

    @Test
    void aLevelDoesNotApplyToABookingThatLacksOneOfItsParts() {
        MatchKey airportOnly = MatchKey.ANY.withDestination("LAX");

        assertThat(MatchLevel.values())
                .filteredOn(level -> level.appliesTo(airportOnly))
                .containsExactly(
                        MatchLevel.OVERRIDE_OF_AIRPORT, MatchLevel.AIRPORT, MatchLevel.NETWORK, MatchLevel.DEFAULT);
    }
}
