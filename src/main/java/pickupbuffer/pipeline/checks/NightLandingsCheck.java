package pickupbuffer.pipeline.checks;

import java.util.Collections;
import java.util.List;
import pickupbuffer.common.text.Words;
import pickupbuffer.input.table.Column;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.jobs.durations.NightLandings;
import pickupbuffer.summary.CheckCode;
import pickupbuffer.summary.Finding;

/**
 * Many flights seem to land at night, as when times are read in the wrong zone or are on a 12-hour clock. It can be
 * true of good data, so it only warns once a published date has shown the same.
 */
final class NightLandingsCheck implements ResultCheck {
    private static final int MIN_FLIGHTS = 20;
    private static final int MAX_PERCENT_AT_NIGHT = 10;

    /** The other reading of the times is believed if it leaves this many times fewer orders at night. */
    private static final int TIMES_FEWER = 3;

    /** How the scheduled landings were read. */
    private static final class Reading {
        final TableDescription table;
        final boolean instants;

        /** Whether they are local times of a zone that the user named, and not of the airport. */
        final boolean inNamedZone;

        Reading(InputStats input) {
            boolean mostlyJoined = Limits.isOver(input.durations.joinedOrders(), 50, input.orders());
            table = new TableDescription(mostlyJoined ? Table.FLIGHTS : Table.ORDERS, input.settings);
            instants = input.scanOf(table.table).landingsAreMostlyInstants();
            inNamedZone = !instants && table.zoneOf(Column.SCHEDULED_LANDING).isPresent();
        }

        boolean isAirportTime() {
            return !instants && !inNamedZone;
        }

        /** The option that would read them the other way. */
        String otherWay() {
            if (instants) {
                return "give " + table.settings.ignoreOffsets;
            }
            if (inNamedZone) {
                return "give " + table.settings.timeZone + " airport";
            }
            return table.ignoreOffsets
                    ? "leave out " + table.settings.ignoreOffsets
                    : "give " + table.settings.timeZone + " UTC";
        }
    }

    @Override
    public List<Finding> apply(InputStats input, ResultStats result) {
        if (result.buffers.flightsWithOrders() < MIN_FLIGHTS) {
            return Collections.emptyList();
        }
        Reading reading = new Reading(input);
        NightLandings night = input.durations.nightLandings();
        long otherWay = reading.isAirportTime() ? night.ifUtc() : night.ifLocal();
        boolean many = Limits.isOver(night.asRead(), MAX_PERCENT_AT_NIGHT, input.orders());
        boolean wrongZone = otherWay * TIMES_FEWER < night.asRead() && (many || night.asRead() >= Limits.MIN_ORDERS);
        boolean twelveHours = many
                && input.rows.keySet().stream()
                        .noneMatch(table -> input.scanOf(table).sawTimeOutside12Hours());
        if (!wrongZone && !twelveHours) {
            return Collections.emptyList();
        }

        String message =
                Words.share(night.asRead(), input.orders()) + " orders are on flights scheduled from 01:00 to 04:59.";
        if (twelveHours) {
            message += " No landing or pickup is before 01:00 or after 12:59. If the times are on a 12-hour clock"
                    + " with no AM or PM, export them on a 24-hour clock.";
        }
        if (wrongZone) {
            message += " If the times are really " + (reading.isAirportTime() ? "UTC" : "local") + ", only " + otherWay
                    + " are: then " + reading.otherWay() + ".";
        }
        Finding.Status status = Finding.Status.ofRecurring(many, !result.wasOverTheLimit(CheckCode.NIGHT_LANDINGS));
        return Collections.singletonList(Finding.of(CheckCode.NIGHT_LANDINGS, status, message));
    }
}
