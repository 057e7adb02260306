package pickupbuffer.serving;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.settings.SettingValue;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.config.RunConfig;
import pickupbuffer.config.ServingSettings;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.input.small.SmallFileParser;
import pickupbuffer.lookup.FixedMinutes;
import pickupbuffer.lookup.Lookup;
import pickupbuffer.lookup.ServingPolicy;
import pickupbuffer.lookup.ServingRow;
import pickupbuffer.lookup.ServingTable;
import pickupbuffer.output.PublishedDate;
import pickupbuffer.output.Records;
import pickupbuffer.output.TotalsByRoute;

/** A published date under a command's serving options: its stored serving table, or one made again from its totals. */
public final class ServedDate {
    public final PublishedDate published;
    public final RunConfig config;

    /** The run's settings, with the command's serving options in their place. */
    public final Settings settings;

    public final ServingPolicy policy;

    /** Refuses a date that is not whole. */
    public ServedDate(PublishedDate published, Settings given) throws IOException {
        this(published, given, readOverrides(published.config(), given, published.output.conf));
    }

    /** With no overrides given, the run's own apply. */
    ServedDate(PublishedDate published, Settings given, Optional<List<FixedMinutes>> overrides) throws IOException {
        this.published = published;
        config = published.config();
        published.requireWhole();
        settings = config.settings.overriddenBy(given, ServingSettings.ALL);
        policy = ServingSettings.policy(settings, overrides.orElse(config.overrides));
    }

    /** The file that {@code --overrides} names, if it is given, read with the codes of a run. */
    static Optional<List<FixedMinutes>> readOverrides(RunConfig run, Settings given, Configuration conf)
            throws IOException {
        return SmallFileParser.parseIfGiven(given, ServingSettings.OVERRIDES, DatedFiles.of(run)::overrides, conf);
    }

    /** Each setting of the rules and of the lookup, as given or by default. */
    public List<SettingValue> settingsInForce() {
        List<SettingValue> values = settings.inForce(RuleSettings.ALL);
        values.addAll(settings.inForce(ServingSettings.ALL));
        return values;
    }

    public Records<ServingRow> rows() throws IOException {
        if (published.hasServingTable() && policy.equals(config.servingPolicy())) {
            return published.servingRows();
        }
        try (TotalsByRoute totals = published.totals(route -> true)) {
            ServingTable inMemory =
                    Recomputation.servingTable(totals, config, config.rules, policy, published.storedReadyFigures());
            return inMemory::forEachRow;
        }
    }

    public Lookup readLookup() throws IOException {
        Lookup.Builder lookup = new Lookup.Builder();
        rows().forEach(lookup::add);
        return lookup.build();
    }
}
