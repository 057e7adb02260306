package pickupbuffer.serving;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import pickupbuffer.avro.GivenSetting;
import pickupbuffer.avro.MinutesLine;
import pickupbuffer.avro.Served;
import pickupbuffer.common.RuleSettings;
import pickupbuffer.common.RunConfig;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.input.small.DatedFiles;
import pickupbuffer.output.Dataset;
import pickupbuffer.output.PublishedDate;

/** A published date's lookup: its stored serving table or, under other choices, one made again from its totals. */
public final class PublishedLookup {
    public final PublishedDate published;
    public final RunConfig config;
    public final Serving serving;

    private final boolean stored;

    public PublishedLookup(PublishedDate published, Settings given) throws IOException {
        this.published = published;
        config = published.config();
        published.requireWhole();
        List<MinutesLine> overrides = given.has(Serving.OVERRIDES)
                ? SmallFiles.parse(given, Serving.OVERRIDES, published.output.conf, new DatedFiles(config)::overrides)
                : config.spec.getOverrides();
        serving = new Serving(config.settings.overriddenBy(given, Serving.SETTINGS), overrides);
        stored = published.has(Dataset.SERVING)
                && overrides.equals(config.spec.getOverrides())
                && Serving.SETTINGS.stream()
                        .filter(setting -> setting != Serving.OVERRIDES)
                        .allMatch(setting -> serving.settings.text(setting).equals(config.settings.text(setting)));
    }

    /** Each setting of the rules and of the lookup, as given or by default. */
    public List<GivenSetting> inForce() {
        return serving.settings.inForce(Stream.concat(RuleSettings.ALL.stream(), Serving.SETTINGS.stream())
                .collect(toList()));
    }

    /** The day for a booking that names none. */
    public long asOf() {
        return published.asOf.toEpochDay();
    }

    public void forEachRow(Consumer<Served> action) throws IOException {
        if (stored) {
            published.forEach(Dataset.SERVING, Served.class, action);
        } else {
            rebuild().forEachRow(action);
        }
    }

    public ServingTable rebuild() throws IOException {
        try (TotalsByRoute routes = new TotalsByRoute(published::forEachTotal)) {
            return routes.servingTable(config, config.rules, serving);
        }
    }

    public Lookup read() throws IOException {
        return Lookup.of(this::forEachRow);
    }
}
