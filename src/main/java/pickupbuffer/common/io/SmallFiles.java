package pickupbuffer.common.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharacterCodingException;
import org.apache.commons.io.IOUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.common.text.Quoting;

/** The hand-kept files that options name. */
public final class SmallFiles {
    private SmallFiles() {}

    /** With no scheme, the file is looked for here first, then on the default file system. */
    public static InputStream open(String option, String typed, Configuration conf) throws IOException {
        Path path = Locations.path(typed);
        if (path.toUri().getScheme() == null && new File(typed).exists()) {
            path = FileSystem.getLocal(conf).makeQualified(path);
        }
        FileSystem fileSystem = Locations.fileSystem(path, conf);
        if (!fileSystem.exists(path) || fileSystem.getFileStatus(path).isDirectory()) {
            throw new WrongSettingException(
                    option + ": there is no file at " + Quoting.printable(typed) + ". Check the path.");
        }
        return fileSystem.open(path);
    }

    /** Reads a hand-kept UTF-8 file. */
    public static String read(String option, String typed, Configuration conf) throws IOException {
        try (InputStream in = open(option, typed, conf)) {
            return IOUtils.toString(new InputStreamReader(in, UTF_8.newDecoder()));
        } catch (CharacterCodingException notUtf8) {
            throw new UnusableInputException(
                    option + ": " + Quoting.printable(typed) + " is not UTF-8 text. Save it as UTF-8.", notUtf8);
        }
    }
}
