package pickupbuffer.pipeline;

import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.avro.AirportRow;
import pickupbuffer.avro.Alias;
import pickupbuffer.avro.RunSpec;
import pickupbuffer.input.Vocabulary;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableOptions;
import pickupbuffer.input.table.TableSettings;
import pickupbuffer.records.StoredSettings;
import pickupbuffer.reference.AirportTable;
import pickupbuffer.reference.Airports;
import pickupbuffer.reference.Aliases;
import pickupbuffer.rules.Rules;
import pickupbuffer.settings.Setting;
import pickupbuffer.settings.Settings;
import pickupbuffer.storage.AvroFiles;
import pickupbuffer.storage.Locations;
import pickupbuffer.store.OutputFolder;
import pickupbuffer.store.RunId;

/** A user's settings, checked and with their small files read, before any work starts. */
public final class Request {
    public final Settings settings;
    public final Rules rules;
    public final List<TableOptions> tables;
    private final List<AirportRow> airportCorrections;
    private final List<Alias> aliases;
    private final List<AirportRow> airports;

    public Request(Settings given, Configuration conf) throws IOException {
        Settings fixed = given.has(Rules.AS_OF)
                ? given
                : given.with(Rules.AS_OF, LocalDate.now(ZoneOffset.UTC).toString());
        for (Table table : Table.values()) {
            Setting<String> paths = TableSettings.of(table).paths;
            List<String> qualified = new ArrayList<>();
            for (String path : given.all(paths)) {
                qualified.add(Locations.qualified(path, conf).toString());
            }
            fixed = fixed.with(paths, qualified);
        }
        settings = fixed;
        rules = new Rules(settings);
        tables = TableOptions.of(settings);
        RunSettings.settings().forEach(settings::find);
        airportCorrections = Locations.parseSmallFile(settings, AirportTable.FILE, conf, AirportTable::corrections)
                .orElse(Collections.emptyList());
        aliases = Locations.parseSmallFile(settings, Aliases.FILE, conf, Aliases::read)
                .orElse(Collections.emptyList());
        airports = AirportTable.with(airportCorrections);
    }

    public Vocabulary vocabulary() {
        return new Vocabulary(rules, new Airports(airports), new Aliases(aliases));
    }

    /** Makes a new run's scratch folder, with all that its steps need to know. */
    Run store(OutputFolder output, int heldOutDays) throws IOException {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        RunId id = RunId.create(rules.periods.asOf(), now);
        RunFiles files = new RunFiles(output.scratch(id));
        RunSpec spec = new RunSpec(
                id.toString(),
                now.toString(),
                StoredSettings.store(settings),
                airportCorrections,
                aliases,
                heldOutDays);
        AvroFiles.writeAll(files.airports(), airports, output.conf);
        AvroFiles.write(files.spec(), spec, output.conf);
        return new Run(output, spec);
    }
}
