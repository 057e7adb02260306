package pickupbuffer.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import pickupbuffer.it.harness.HiveServer;
import pickupbuffer.it.harness.Product;
import pickupbuffer.it.harness.Project;

/** Bookings of every kind for the tests' orders, answered by the lookup and by Hive. */
final class Bookings {
    static final String OVERRIDES = """
            flight_number,airport,origin,minutes,first_day,last_day
            CA3,,,61,2024-04-05,2024-04-06
            ZZ9,,,62,,
            ,LAX,,63,2024-04-10,
            ,NRT,HKG,64,,
            """;

    private static final String CSV = """
            CA1,CAN,PVG,2024-04-02
            ca 0001,,ZSPD,
            CCA1,CAN,PVG T2,2024-04-02
            AF77,CAN,PVG,2024-04-02
            CA3,CAN,PEK,2024-04-04
            CA3,,PEK,2024-04-05
            CA3,SHA,PVG,2024-04-06
            CA2,CAN,LAX,2024-04-09
            CA2,CAN,LAX,2024-04-10
            CA500,CAN,PEK,
            CA500,SZX,PEK,
            CA500,NRT,PEK,
            TBD,,PVG,
            ZZ9,,ORY,
            CA500,HKG,NRT,
            CA500,CAN,NRT,
            CA500,HKG,PEK,
            CA500,FRA,MAD,
            CA500,LHR,MAD,
            CA500,YYZ,JFK,
            CA500,SJU,JFK,
            CA500,JFK,YYZ,
            CA500,,MAD,
            CA1,NYC,PVG,
            CA500,NYC,PEK,
            CA500,CAN,QQQ,
            ZZ9,CAN,QQQ,
            CA2,CAN,LAX,2024-04-10T02:00:00Z
            CA2,CAN,LAX,2024-04-10T02:00-07:00
            CA2,,LAX,soon
            CA1,CAN,San Francisco,
            CA1,Los Angeles,PVG,
            CA2,CAN,LAXT4,
            CA2,CAN,LAX Terminal 4,
            CA2,CAN,lax-t4,
            CA2,CAN,LAX/JFK,
            CA2,CAN,洛杉矶LAX,
            CA2,CAN,LAX T2航站楼,
            国航CA1,CAN,PVG,
            CA1 T2,CAN,PVG,
            CA1/CA3,CAN,PVG,
            CA 1 A380,CAN,PVG,
            --,N/A,PVG,NULL
            CA1,nan,PVG,--
            """;

    /** The lookup reads these, and SQL cannot. Each has the field that Hive must call unreadable. */
    private static final Map<String, String> BEYOND_SQL = Map.of(
            "ＣＡ１,CAN,PVG,", "flight_number",
            "CA1,Guangzhou (CAN),PVG,", "origin",
            "CA2,CAN,Los Angeles (LAX),", "destination");

    private Bookings() {}

    /** Returns the answers. */
    static List<String> assertHiveAnswersAsTheLookup(HiveServer hive, String database, Product product, Object output)
            throws Exception {
        List<String> answers =
                assertSameAnswers(hive, database, product, output, CSV + String.join("\n", BEYOND_SQL.keySet()) + "\n");
        assertThat(String.join("\n", answers)).contains(",flight,", ",route,", ",airport,", ",network,", ",default,");
        return answers;
    }

    /** The same for any bookings. */
    static List<String> assertSameAnswers(
            HiveServer hive, String database, Product product, Object output, String bookings) throws Exception {
        Path folder = Project.newFolder("bookings");
        Path file =
                Files.writeString(folder.resolve("bookings.csv"), "flight_number,origin,destination,date\n" + bookings);
        List<String> printed = product.command()
                .with("lookup", "--bookings", file, "--output", output)
                .output()
                .lines()
                .skip(1)
                .toList();
        List<String> answers = withCellsAsTyped(printed, bookings.lines().toList());
        hive.execute("USE " + database);
        hive.execute("""
                CREATE EXTERNAL TABLE bookings (flight_number STRING, origin STRING, destination STRING, `date` STRING)
                ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION '%s'
                TBLPROPERTIES ('skip.header.line.count' = '1')
                """.formatted(folder.toUri()));

        List<String> inHive = hive.query(Files.readString(Project.file("hive/queries/answer-bookings.hql"))
                .replace("${hivevar:bookings}", "bookings")
                .replaceFirst(";\\s*$", ""));

        assertThat(inHive).hasSameSizeAs(answers);
        assertThat(comparable(inHive)).containsExactlyInAnyOrderElementsOf(comparable(answers));
        BEYOND_SQL.forEach((booking, field) -> {
            assertThat(inHive)
                    .filteredOn(line -> line.startsWith(booking))
                    .allMatch(line -> line.contains("," + field + ","));
            assertThat(answers)
                    .filteredOn(line -> line.startsWith(booking))
                    .noneMatch(line -> line.contains("," + field + ","));
        });
        return answers;
    }

    /** The lookup masks a cell that it cannot read, and drops words beside a code. Hive shows the table's own cells. */
    private static List<String> withCellsAsTyped(List<String> printed, List<String> bookings) {
        assertThat(printed).hasSameSizeAs(bookings);
        return IntStream.range(0, printed.size())
                .mapToObj(row -> bookings.get(row) + "," + printed.get(row).split(",", 5)[4])
                .toList();
    }

    private static List<String> comparable(List<String> lines) {
        return lines.stream()
                .filter(line -> BEYOND_SQL.keySet().stream().noneMatch(line::startsWith))
                .toList();
    }
}
