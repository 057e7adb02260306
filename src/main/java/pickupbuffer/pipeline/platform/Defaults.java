package pickupbuffer.pipeline.platform;

import org.apache.hadoop.conf.Configuration;

/** Tells what the user or the site has set from Hadoop's own defaults, so that only those are ever changed. */
final class Defaults {
    private Defaults() {}

    /** The first source is where a value came from. Later ones, such as Oozie's action.xml, only passed it on. */
    static boolean isChanged(Configuration conf, String name) {
        String[] sources = conf.getPropertySources(name);
        return sources != null && !sources[0].endsWith("-default.xml");
    }

    /** With {@code -D} or in a settings file, and not in one of Hadoop's XML files. */
    static boolean isGivenDirectly(Configuration conf, String name) {
        return isChanged(conf, name) && !conf.getPropertySources(name)[0].endsWith(".xml");
    }

    static void replace(Configuration conf, String name, Object value) {
        if (!isChanged(conf, name)) {
            conf.set(name, value.toString());
        }
    }
}
