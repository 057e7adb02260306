package pickupbuffer.benchmark.report;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pickupbuffer.benchmark.run.Contender;
import pickupbuffer.benchmark.run.Project;
import pickupbuffer.benchmark.run.Runner;

/** The hardware and versions that the figures belong to. */
public final class Machine {
    private static final double GIBIBYTE = 1 << 30;

    private Machine() {}

    public static void print(Project project, boolean withProduct) throws IOException, InterruptedException {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        String model = find("Model name:\\s*(.+)", printedBy("lscpu"));
        Table table = Table.start("Machine", "Part", "Version");
        table.row(List.of(
                "Processor", "%d cores, %s (%s)".formatted(system.getAvailableProcessors(), model, system.getArch())));
        table.row(List.of("Memory", Table.number(system.getTotalMemorySize() / GIBIBYTE, 0) + " GiB"));
        table.row(List.of("System", system.getName() + " " + system.getVersion()));
        table.row(List.of("Java", System.getProperty("java.vm.name") + " " + Runtime.version()));
        if (withProduct) {
            // The launcher builds the product when it has to. Asking now keeps the build out of the timings.
            String version = printedBy(project.launcher().toString(), "--version");
            table.row(List.of(Contender.PRODUCT.title(), version.replace("\n", ", ") + ", " + Runner.PRODUCT_HEAP));
        }
        table.row(List.of(
                Contender.DUCKDB.title(),
                find("duckdb_jdbc-([\\d.]+)\\.jar", project.classpath(Contender.DUCKDB.module()))));
        table.row(List.of(
                Contender.SPARK.title(),
                find("spark-sql_[\\d.]+-([\\d.]+)\\.jar", project.classpath(Contender.SPARK.module()))));
    }

    private static String find(String regex, String text) {
        Matcher matcher = Pattern.compile(regex).matcher(text);
        return matcher.find() ? matcher.group(1) : "unknown";
    }

    private static String printedBy(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " exited with status " + process.exitValue());
        }
        return printed.strip();
    }
}
