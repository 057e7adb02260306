package pickupbuffer.output.records;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import pickupbuffer.avro.Code;
import pickupbuffer.common.reference.Airlines;
import pickupbuffer.common.reference.Airports;

/** How a run read airports' and airlines' codes, for readers of the serving table that cannot call the lookup. */
public final class CodeRecords {
    private CodeRecords() {}

    public static List<Code> of(Airports airports) {
        List<Code> records = new ArrayList<>();
        airports.byEveryCode().forEach((code, airport) -> {
            Code record = record("airport", code, airport.code);
            record.setCountry(StringUtils.defaultIfEmpty(airport.country, null));
            record.setArea(airports.borders.areaOf(airport).orElse(null));
            record.setPreclearsFor(airports.borders.preclearanceAt(airport).orElse(null));
            record.setTimeZone(airport.timeZone);
            records.add(record);
        });
        Airlines.IATA_BY_ICAO.forEach((icao, iata) -> records.add(record("airline", icao, iata)));
        return records;
    }

    private static Code record(String kind, String code, String published) {
        Code record = new Code();
        record.setKind(kind);
        record.setCode(code);
        record.setPublished(published);
        return record;
    }
}
