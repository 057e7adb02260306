package pickupbuffer.input.plan;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.hadoop.fs.Path;
import pickupbuffer.common.errors.UnusableInputException;
import pickupbuffer.common.io.Locations;
import pickupbuffer.common.text.Quoting;

/** Symbolic links on a local disk, which Hadoop silently follows or drops. */
final class Links {
    private Links() {}

    /** One path for each file, however often it was reached. Its own path is preferred, for its partition folders. */
    static SortedSet<Path> distinct(Set<Path> paths) throws IOException {
        Map<Object, Path> byIdentity = new HashMap<>();
        for (Path path : paths) {
            if (!Locations.isLocal(path)) {
                byIdentity.put(path, path);
                continue;
            }
            java.nio.file.Path file = Locations.localFile(path).toPath();
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            Object identity = key != null ? key : file.toRealPath();
            if (!byIdentity.containsKey(identity) || linksIn(path) < linksIn(byIdentity.get(identity))) {
                byIdentity.put(identity, path);
            }
        }
        return new TreeSet<>(byIdentity.values());
    }

    /** Whether this folder is a link to one that holds it. */
    static boolean leadsBack(Path folder) throws IOException {
        if (!Locations.isLink(folder)) {
            return false;
        }
        java.nio.file.Path target = Locations.localFile(folder).toPath().toRealPath();
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            if (Locations.localFile(above).toPath().toRealPath().equals(target)) {
                return true;
            }
        }
        return false;
    }

    /** Hadoop would silently drop a broken link on a local disk. */
    static void refuseBroken(Path folder) {
        if (!Locations.isLocal(folder)) {
            return;
        }
        File[] broken =
                Locations.localFile(folder).listFiles(file -> !file.exists() && !Locations.isHidden(file.getName()));
        if (broken != null && broken.length > 0) {
            throw new UnusableInputException(Quoting.printable(broken[0].toString())
                    + " is a link to a file that is not there. Fix or remove it.");
        }
    }

    private static int linksIn(Path path) {
        int links = 0;
        for (Path step = path; step != null; step = step.getParent()) {
            if (Locations.isLink(step)) {
                links++;
            }
        }
        return links;
    }
}
