package pickupbuffer.output.records;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.Alias;
import pickupbuffer.avro.BorderMember;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.IgnoredLine;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.common.Lists;
import pickupbuffer.common.reference.Airport;
import pickupbuffer.common.reference.Airports;
import pickupbuffer.common.reference.Aliases;
import pickupbuffer.common.reference.Borders;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.RunId;
import pickupbuffer.lookup.Fallbacks;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.MatchKey;
import pickupbuffer.rules.IgnoredDays;
import pickupbuffer.rules.Window;

/** A run's configuration, as its settings file stores it. */
public final class ConfigRecords {
    private ConfigRecords() {}

    public static RunSpec toRecord(RunConfig config, int formatVersion) {
        List<Alias> aliases = new ArrayList<>();
        config.aliases.operatingBySold.forEach((sold, operating) -> aliases.add(new Alias(sold, operating)));
        List<BorderMember> borders = new ArrayList<>();
        config.airports.borders.areaByMember.forEach((member, area) -> borders.add(new BorderMember(member, area)));

        RunSpec record = new RunSpec();
        record.setRunId(config.runId.toString());
        record.setStartedAt(config.startedAt.toString());
        record.setFormatVersion(formatVersion);
        record.setSettings(toRecords(config.settings.given));
        record.setDefaults(toRecords(config.settings.defaults));
        record.setAirportCorrections(Lists.map(config.airports.corrections, ConfigRecords::toRecord));
        record.setBorders(borders);
        record.setAliases(aliases);
        record.setIgnoredDays(Lists.map(config.ignoredDays.lines, ConfigRecords::toRecord));
        record.setOverrides(Lists.map(config.overrides, ConfigRecords::toRecord));

        return record;
    }

    public static RunConfig toConfig(RunSpec record) {
        return toConfig(record, Fallbacks.CURRENT);
    }

    /** The fallbacks follow from the format version, and are not stored. */
    public static RunConfig toConfig(RunSpec record, Fallbacks fallbacks) {
        Settings settings = new Settings(toValues(record.getSettings()), toValues(record.getDefaults()));
        Map<String, String> aliases = new LinkedHashMap<>();
        record.getAliases().forEach(alias -> aliases.put(alias.getSold(), alias.getOperating()));
        Map<String, String> borders = new LinkedHashMap<>();
        record.getBorders().forEach(member -> borders.put(member.getCode(), member.getArea()));

        return new RunConfig(
                RunId.parse(record.getRunId()),
                Instant.parse(record.getStartedAt()),
                settings,
                RuleSettings.rules(settings),
                new Airports(Lists.map(record.getAirportCorrections(), ConfigRecords::toAirport), new Borders(borders)),
                new Aliases(aliases),
                new IgnoredDays(Lists.map(record.getIgnoredDays(), ConfigRecords::toLine)),
                Lists.map(record.getOverrides(), ConfigRecords::toFixedMinutes),
                fallbacks);
    }

    static List<GivenSetting> toRecords(List<SettingValue> values) {
        return Lists.map(values, value -> new GivenSetting(value.name, value.text));
    }

    static List<SettingValue> toValues(List<GivenSetting> records) {
        return Lists.map(records, record -> new SettingValue(record.getName(), record.getValue()));
    }

    private static AirportRow toRecord(Airport airport) {
        return new AirportRow(airport.code, airport.icao, airport.country, airport.timeZone);
    }

    private static IgnoredLine toRecord(IgnoredDays.Line line) {
        IgnoredLine record = new IgnoredLine();
        record.setAirport(line.airport.orElse(null));
        record.setFlightNumber(line.flightNumber.orElse(null));
        record.setFirstDay(Nullables.text(line.days.firstIfLimited()));
        record.setLastDay(Nullables.text(line.days.lastIfLimited()));
        return record;
    }

    private static MinutesLine toRecord(FixedMinutes line) {
        MinutesLine record = new MinutesLine();
        record.setLine(line.lineNumber);
        record.setFlightNumber(line.key.flightNumber().orElse(null));
        record.setOrigin(line.key.origin().orElse(null));
        record.setDestination(line.key.destination().orElse(null));
        record.setFirstDay(Nullables.text(line.days.firstIfLimited()));
        record.setLastDay(Nullables.text(line.days.lastIfLimited()));
        record.setInternational(Nullables.international(line.key));
        record.setMinutes(line.minutes);
        record.setNote(line.note.orElse(null));
        return record;
    }

    private static Airport toAirport(AirportRow record) {
        return new Airport(record.getCode(), record.getIcao(), record.getCountry(), record.getTimeZone());
    }

    private static IgnoredDays.Line toLine(IgnoredLine record) {
        return new IgnoredDays.Line(
                Optional.ofNullable(record.getAirport()),
                Optional.ofNullable(record.getFlightNumber()),
                Nullables.window(record.getFirstDay(), record.getLastDay()));
    }

    private static FixedMinutes toFixedMinutes(MinutesLine record) {
        MatchKey key = Nullables.key(
                record.getFlightNumber(), record.getOrigin(), record.getDestination(), record.getInternational());
        Window days = Nullables.window(record.getFirstDay(), record.getLastDay());
        return new FixedMinutes(
                record.getLine(), key, days, record.getMinutes(), Optional.ofNullable(record.getNote()));
    }
}
