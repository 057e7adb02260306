package pickupbuffer.input.small;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import pickupbuffer.common.io.SmallFiles;
import pickupbuffer.common.settings.Setting;
import pickupbuffer.common.settings.Settings;
import pickupbuffer.common.text.Quoting;

/** Reads one kind of hand-kept file. */
@FunctionalInterface
public interface SmallFileParser<T> {
    /** The file's name is for messages. */
    T parse(String file, Reader text);

    /** Parses the file that a setting names. Empty if the setting is not given. */
    static <T> Optional<T> parseIfGiven(
            Settings given, Setting<String> setting, SmallFileParser<T> parser, Configuration conf) throws IOException {
        if (!given.has(setting)) {
            return Optional.empty();
        }
        String typed = given.get(setting);
        String text = SmallFiles.read(setting.toString(), typed, conf);
        return Optional.of(parser.parse(Quoting.printable(typed), new StringReader(text)));
    }
}
