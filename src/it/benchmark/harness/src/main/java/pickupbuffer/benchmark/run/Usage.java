package pickupbuffer.benchmark.run;

/** What a whole process cost, from its start to its exit. */
public record Usage(double wallSeconds, double cpuSeconds, double peakMebibytes) {
    /** For GNU time: elapsed, user and system seconds, and the largest resident size in KiB. */
    static final String TIME_FORMAT = "%e %U %S %M";

    static Usage parse(String line) {
        String[] fields = line.strip().split(" ");
        return new Usage(
                Double.parseDouble(fields[0]),
                Double.parseDouble(fields[1]) + Double.parseDouble(fields[2]),
                Double.parseDouble(fields[3]) / 1024);
    }
}
