package pickupbuffer.input.decode;

import pickupbuffer.common.reference.Airport;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.ZoneClock;
import pickupbuffer.input.table.Cell;
import pickupbuffer.rules.AirportCode;

/** What a cell of {@code origin} or {@code destination} names. */
public final class Place {
    public final boolean isEmpty;
    /** The published {@link AirportCode}, or {@link AirportCode#NONE} if the cell holds no code. */
    public final int code;
    /** Null unless the code is that of a known airport. */
    final ZoneClock clock;

    Place(Cell cell, Airports airports) {
        isEmpty = cell.isEmpty();
        code = airports.published(isEmpty ? AirportCode.NONE : AirportCode.parse(airports.withoutWords(cell.text)));
        Airport airport = airports.findPacked(code);
        clock = airport == null ? null : airport.clock();
    }

    public boolean hasKnownZone() {
        return clock != null;
    }
}
