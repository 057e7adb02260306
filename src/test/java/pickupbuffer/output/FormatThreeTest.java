package pickupbuffer.output;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pickupbuffer.cli.ExitStatus;
import pickupbuffer.testing.Product;
import pickupbuffer.testing.Samples;

/**
 * Opens a folder that release 3.0.0 stored, which must never be written again. The expected figures are those that the
 * release printed. Its orders are simulated, and were run with {@code --min-orders 6}:
 *
 * <ul>
 *   <li>AA1, UA2 and DL3 are the worked example.
 *   <li>UA100 has 60 orders with the driver's arrival, and one rejected row. AA200 is pooled with it.
 *   <li>BA285 is international. It is also sold as IB7000, and one of its days is ignored.
 *   <li>AS300 has the only 3 orders at BOI.
 *   <li>WN400 has 14 of its 18 orders on one day.
 *   <li>DL500 is pooled with AA600, and has an override for April.
 * </ul>
 */
class FormatThreeTest {
    private static final String RUN = "20240401-20270101T040709Z-c5ab421a";

    private static final String BOOKINGS = """
            flight_number,origin,destination,date
            UA100,,SFO,
            AA200,,SFO,
            WN400,,LAS,
            IB7000,,SFO,
            DL500,,MIA,2024-04-30
            DL500,,MIA,2024-05-01
            DL3,,LAX,
            AS300,,BOI,
            ZZ1,CDG,SFO,
            ZZ1,BOS,SFO,
            ZZ1,CDG,DEN,
            """;

    private Product product;

    @BeforeEach
    void copyTheStoredFolder(@TempDir Path folder) throws IOException {
        product = new Product(folder);
        FileUtils.copyDirectory(new File("src/test/resources/stored-by-format-3"), product.output.toFile());
    }

    @Test
    void itsBuffersAreExported() {
        String columns = "flight_number,origin,destination,scheduled_time,basis,buffer_minutes,buffer_seconds,"
                + "own_orders,pooled_orders,samples,p50_minutes,p80_minutes,p90_minutes,ready_minutes,"
                + "ready_p50_minutes,ready_p80_minutes,ready_p90_minutes,ready_samples,outliers,international";

        assertThat(select(columns, "export")).isEqualTo("""
                AA1,JFK,LAX,12:00,SIMILAR,36,2150,5,6,5,30,50,50,,,,,0,1,false
                AA200,ORD,SFO,16:00,SIMILAR,41,2482,2,62,62,42,49,55,36,35,43,46,60,0,false
                AA600,ATL,MIA,09:50,SIMILAR,32,1906,4,8,8,31,35,35,,,,,0,0,false
                AS300,SEA,BOI,10:20,TOO_FEW_ORDERS,,,3,3,0,,,,,,,,0,0,false
                BA285,LHR,SFO,13:45,OWN,71,4286,11,11,11,73,76,85,,,,,0,0,true
                DL3,JFK,LAX,21:00,TOO_FEW_ORDERS,,,2,2,0,,,,,,,,0,0,false
                DL500,ATL,MIA,09:05,SIMILAR,32,1906,4,8,8,31,35,35,,,,,0,0,false
                UA100,ORD,SFO,15:10,OWN,41,2482,60,60,60,42,49,55,36,35,43,46,60,0,false
                UA2,JFK,LAX,13:30,SIMILAR,36,2150,1,6,5,30,50,50,,,,,0,1,false
                WN400,DEN,LAS,17:30,OWN,57,3447,18,18,18,63,66,67,,,,,0,0,false
                """);
        assertThat(select("run_id", "export").lines()).containsOnly(RUN);
    }

    @Test
    void itsRoutesAndAirportsAreExported() {
        String columns = "scope,origin,destination,international,buffer_minutes,buffer_seconds,orders,samples,"
                + "p50_minutes,p80_minutes,p90_minutes,ready_minutes,ready_p50_minutes,ready_p80_minutes,"
                + "ready_p90_minutes,ready_samples";

        assertThat(select(columns, "export", "--fallbacks")).isEqualTo("""
                ROUTE,ATL,MIA,false,32,1906,8,8,31,35,35,,,,,0
                ROUTE,DEN,LAS,false,57,3447,18,18,63,66,67,,,,,0
                ROUTE,JFK,LAX,false,34,2033,8,7,30,40,50,,,,,0
                ROUTE,LHR,SFO,true,71,4286,11,11,73,76,85,,,,,0
                ROUTE,ORD,SFO,false,41,2482,62,62,42,49,55,36,35,43,46,60
                AIRPORT,,LAS,false,57,3447,18,18,63,66,67,,,,,0
                AIRPORT,,LAX,false,34,2033,8,7,30,40,50,,,,,0
                AIRPORT,,MIA,false,32,1906,8,8,31,35,35,,,,,0
                AIRPORT,,SFO,false,41,2482,62,62,42,49,55,36,35,43,46,60
                AIRPORT,,SFO,true,71,4286,11,11,73,76,85,,,,,0
                """);
    }

    @Test
    void itsServingTableIsExported() {
        String columns = "precedence,flight_number,origin,destination,international,usual_origin,first_day,last_day,"
                + "recommended_minutes,source,measure,note,figure_minutes,lead_minutes";
        String expected = """
                4,DL500,,,,false,2024-04-01,2024-04-30,55,override,,Remote stand during terminal works,,
                7,AA1,JFK,LAX,,true,,,26,flight,buffer_minutes,,36,10
                7,AA200,ORD,SFO,,true,,,36,flight,ready_minutes,,36,0
                7,AA600,ATL,MIA,,true,,,22,flight,buffer_minutes,,32,10
                7,AS300,SEA,BOI,,true,,,36,network,ready_minutes,,36,0
                7,BA285,LHR,SFO,,true,,,61,flight,buffer_minutes,,71,10
                7,DL3,JFK,LAX,,true,,,24,route,buffer_minutes,,34,10
                7,DL500,ATL,MIA,,true,,,22,flight,buffer_minutes,,32,10
                7,UA2,JFK,LAX,,true,,,26,flight,buffer_minutes,,36,10
                7,UA100,ORD,SFO,,true,,,36,flight,ready_minutes,,36,0
                7,WN400,DEN,LAS,,true,,,47,flight,buffer_minutes,,57,10
                7,IB7000,LHR,SFO,,true,,,61,flight,buffer_minutes,,71,10
                8,,ATL,MIA,,false,,,22,route,buffer_minutes,,32,10
                8,,DEN,LAS,,false,,,47,route,buffer_minutes,,57,10
                8,,JFK,LAX,,false,,,24,route,buffer_minutes,,34,10
                8,,LHR,SFO,,false,,,61,route,buffer_minutes,,71,10
                8,,ORD,SFO,,false,,,36,route,ready_minutes,,36,0
                9,,,MIA,false,false,,,22,airport,buffer_minutes,,32,10
                10,,,,false,false,,,36,network,ready_minutes,,36,0
                12,,,MIA,,false,,,22,airport,buffer_minutes,,32,10
                13,,,,,false,,,36,network,ready_minutes,,36,0
                9,,,LAS,false,false,,,47,airport,buffer_minutes,,57,10
                12,,,LAS,,false,,,47,airport,buffer_minutes,,57,10
                9,,,LAX,false,false,,,24,airport,buffer_minutes,,34,10
                12,,,LAX,,false,,,24,airport,buffer_minutes,,34,10
                9,,,SFO,true,false,,,61,airport,buffer_minutes,,71,10
                10,,,,true,false,,,61,network,buffer_minutes,,71,10
                12,,,SFO,,false,,,36,airport,ready_minutes,,36,0
                9,,,SFO,false,false,,,36,airport,ready_minutes,,36,0
                11,,,,false,false,,,45,default,,,,
                11,,,,true,false,,,45,default,,,,
                14,,,,,false,,,45,default,,,,
                """;

        assertThat(select(columns, "export", "--serving").lines())
                .containsExactlyInAnyOrderElementsOf(expected.lines().toList());
    }

    @Test
    void bookingsAreAnsweredFromTheStoredTable() {
        assertThat(answers()).isEqualTo("""
                UA100,36,flight,ready_minutes
                AA200,36,flight,ready_minutes
                WN400,47,flight,buffer_minutes
                IB7000,61,flight,buffer_minutes
                DL500,55,override,
                DL500,22,flight,buffer_minutes
                DL3,24,route,buffer_minutes
                AS300,36,network,ready_minutes
                ZZ1,61,airport,buffer_minutes
                ZZ1,36,airport,ready_minutes
                ZZ1,61,network,buffer_minutes
                """);
        assertThat(output("lookup", "DL500", "--to", "MIA"))
                .contains("55 minutes", "Remote stand during terminal works");
    }

    @Test
    void bookingsAreAnsweredInOtherSteps() {
        assertThat(answers("--step", 5)).isEqualTo("""
                UA100,40,flight,ready_minutes
                AA200,40,flight,ready_minutes
                WN400,50,flight,buffer_minutes
                IB7000,65,flight,buffer_minutes
                DL500,55,override,
                DL500,25,flight,buffer_minutes
                DL3,25,route,buffer_minutes
                AS300,40,network,ready_minutes
                ZZ1,65,airport,buffer_minutes
                ZZ1,40,airport,ready_minutes
                ZZ1,65,network,buffer_minutes
                """);
    }

    /** The network's ready p80 was never stored, so it is fitted. The release worked out 43. */
    @Test
    void bookingsAreAnsweredWithAnotherStatistic() {
        assertThat(answers("--use", "p80")).isEqualTo("""
                UA100,43,flight,ready_p80_minutes
                AA200,43,flight,ready_p80_minutes
                WN400,56,flight,p80_minutes
                IB7000,66,flight,p80_minutes
                DL500,55,override,
                DL500,25,flight,p80_minutes
                DL3,30,route,p80_minutes
                AS300,42,network,ready_p80_minutes
                ZZ1,66,airport,p80_minutes
                ZZ1,43,airport,ready_p80_minutes
                ZZ1,66,network,p80_minutes
                """);
    }

    @Test
    void bookingsAreAnsweredWithoutReadyFiguresOrALead() {
        assertThat(answers("--no-ready", "--lead", 0)).isEqualTo("""
                UA100,41,flight,buffer_minutes
                AA200,41,flight,buffer_minutes
                WN400,57,flight,buffer_minutes
                IB7000,71,flight,buffer_minutes
                DL500,55,override,
                DL500,32,flight,buffer_minutes
                DL3,34,route,buffer_minutes
                AS300,43,network,buffer_minutes
                ZZ1,71,airport,buffer_minutes
                ZZ1,41,airport,buffer_minutes
                ZZ1,71,network,buffer_minutes
                """);
    }

    @Test
    void itsFiguresAreExplainedFromItsTotals() {
        assertThat(output("explain", "UA2")).contains("25800 / 12 = 2150 s");
        assertThat(output("explain", "UA100"))
                .contains("317760 / 128 = 2482 s", "shown unchecked", "ready_minutes is 36");
        assertThat(output("explain", "AA200")).contains("(SIMILAR)", "UA100", "332700 / 134 = 2482 s");
        assertThat(output("explain", "WN400")).contains("179280 / 52 = 3447 s", "be there 47 minutes");
        assertThat(output("explain", "IB7000")).startsWith("BA285 LHR-SFO").contains("115740 / 27 = 4286 s");
        assertThat(output("explain", "AS300")).contains("(TOO_FEW_ORDERS)", "be there 36 minutes");
    }

    @Test
    void itsRejectIsListed() {
        assertThat(select("input,file,place,column_name,value", "rejects"))
                .isEqualTo("orders,/data/orders.csv,line 114,status,paid\n");
    }

    @Test
    void itsStatusIsRead() {
        JsonNode status = product.read("status", "--json", "--max-age", 36_500).json();

        assertThat(status.at("/served/as_of").asText()).isEqualTo("2024-04-01");
        assertThat(status.at("/served/run_id").asText()).isEqualTo(RUN);
        assertThat(status.at("/healthy").asBoolean()).isTrue();
    }

    @Test
    void itsReportIsWritten() {
        assertThat(report()).content().contains("UA100", "WN400", "Remote stand during terminal works");
    }

    @Test
    void itServesAsThePreviousDate() {
        List<Object> nextDay = List.of("--as-of", "2024-04-02", "--min-orders", 6);
        product.run(Samples.WORKED, nextDay).refused(ExitStatus.UNUSABLE_INPUT, "5 on 2024-04-01");

        String orders = Samples.WORKED
                + Samples.orders("UA100,ORD,SFO", "2024-03-25T15:10", Samples.times(60, 41))
                + Samples.orders("BA285,LHR,SFO", "2024-03-25T13:45", Samples.times(11, 71))
                + Samples.orders("WN400,DEN,LAS", "2024-03-25T17:30", Samples.times(18, 57))
                + Samples.orders("DL500,ATL,MIA", "2024-03-25T09:05", Samples.times(8, 32));
        assertThat(product.run(orders, nextDay).done().err())
                .containsIgnoringWhitespaces("Since 2024-04-01", "DL500 ATL-MIA, from 55 to 22");
        assertThat(report()).content().contains("2024-04-01", "2024-04-02");
    }

    private Path report() {
        Path page = product.folder.resolve("report.html");
        product.read("report", "--html", page).done();
        return page;
    }

    private String answers(Object... options) {
        Path bookings = product.write("bookings.csv", BOOKINGS);
        return select("flight_number,recommended_minutes,source,measure", "lookup", "--bookings", bookings, options);
    }

    /** These columns of the CSV that a command prints. They are found by name, since a later release may add some. */
    private String select(String columns, Object... command) {
        List<String> lines = output(command).lines().toList();
        List<String> header = List.of(lines.get(0).split(","));
        StringBuilder selected = new StringBuilder();
        for (String line : lines.subList(1, lines.size())) {
            String[] cells = line.split(",", -1);
            selected.append(Stream.of(columns.split(","))
                    .map(column -> cells[header.indexOf(column)])
                    .collect(joining(",", "", "\n")));
        }
        return selected.toString();
    }

    private String output(Object... command) {
        return product.read(command).done().out();
    }
}
