package pickupbuffer.input.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pickupbuffer.input.batch.TextCells;
import pickupbuffer.input.table.DateOrder;
import pickupbuffer.input.table.Table;
import pickupbuffer.input.table.TableDescription;
import pickupbuffer.input.table.TimeKind;
import pickupbuffer.testing.Samples;

class TimeParserTest {
    private final DateOrderClues clues = new DateOrderClues();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-20 13:05:00",
                "2024-03-20T13:05",
                "2024-03-20 13:05:00.999999999",
                "2024-03-20 13:05:00,5",
                "2024/03/20 13:05",
                "2024/3/20 1:05 pm",
                "2024.03.20 13:05",
                "20.03.2024 13:05",
                "20.3.24 13:05:00",
                "3/20/2024 1:05 PM",
                "3/20/24 13:05",
                "03-20-2024 13:05",
                "3/20/2024, 1:05:00\u202fPM",
                "20 Mar 2024 13:05",
                "20-MAR-24 01:05PM",
                "March 20, 2024 at 1:05 p.m.",
                "Wed, 20 March 2024 13:05:00",
                "20240320130500",
                "202403201305",
                "202403201305.0",
                "20240320T130500",
                "20240320 1305",
                "2024-03-20 1305",
                "20-MAR-24 01.05.00.000000000 PM",
                "20.03.2024 13.05",
                "2024/3/20 下午 1:05:00",
                "2024年3月20日 午後1:05",
                "2024. 3. 20. 오후 1:05:00",
                "2024-03-20 1:05 午後",
                "\u00a0=\"2024年3月20日 13:05\" ",
                " 2024-03-20  13:05 "
            })
    void clockReadings(String text) {
        assertThat(read(text, DateOrder.MONTH_FIRST, false)).isEqualTo("CLOCK_READING 2024-03-20T13:05");
    }

    @Test
    void anEpochThatASpreadsheetRoundedIsNoTime() {
        assertThat(read("1.71097E+12", DateOrder.MONTH_FIRST, false)).startsWith("UNREADABLE");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2024-03-20T20:05:00Z",
                "2024-03-20 13:05:00-07",
                "2024-03-20 13:05 -0700",
                "2024-03-21T01:35:00.25+05:30",
                "2024-03-20 20:05:00 UTC",
                "2024-03-20 20:05 ZULU",
                "2024-03-20 13:05 GMT-7",
                "2024-03-20T13:05-07:00[America/Los_Angeles]",
                "1710965100",
                "1710965100.75",
                "1.7109651E9",
                "1.7109651e+09",
                "1.7109651E12",
                "1710965100999",
                "1710965100999999",
                "1710965100999999999",
                "2024-03-20 20:05:00.0 Etc/UTC",
                "2024-03-20 13:05:00.000 America/Los_Angeles",
                "2024-03-20T13:05[America/Los_Angeles]",
                "20-MAR-24 04.05.00.000000 PM AMERICA/NEW_YORK",
                "20-MAR-24 01.05.00.000000 PM -07:00",
                "2024-03-20 13:05:00 -0700 PDT",
                "2024-03-20T20:05Z[Etc/UTC]",
                "3/20/2024 13:05 America/Los_Angeles",
                "20240320 1305 America/Los_Angeles"
            })
    void instants(String text) {
        assertThat(read(text, DateOrder.MONTH_FIRST, false)).isEqualTo("INSTANT 2024-03-20T20:05");
    }

    @ParameterizedTest
    @CsvSource({
        "2024-02-29 24:00,CLOCK_READING 2024-03-01T00:00",
        "2024-02-29 24:00:00,CLOCK_READING 2024-03-01T00:00",
        "1 Sept 2024 12:10 AM,CLOCK_READING 2024-09-01T00:10",
        "1 Sep 2024 12 PM,CLOCK_READING 2024-09-01T12:00",
        "2024-03-20,DATE 2024-03-20T00:00",
        "20240320,DATE 2024-03-20T00:00",
        "20240320.0,DATE 2024-03-20T00:00",
        "0000-00-00Z,EMPTY",
        "0000-00-00 00:00:00,EMPTY",
        "\\N,EMPTY",
        "NULL,EMPTY",
        "NA,EMPTY",
        "N/A,EMPTY",
        "NaT,EMPTY",
        "nan,EMPTY",
        "NaN,EMPTY",
        "None,EMPTY",
        "<NA>,EMPTY",
        "#N/A,EMPTY",
        "0,EMPTY",
        "1970-01-01 08:00:00,EMPTY",
        "1969-12-31 16:00:00,EMPTY",
        "01-JAN-70 12.00.00 AM,EMPTY",
        "0001-01-01T00:00:00+08:00,EMPTY",
        "1900-01-01,EMPTY",
        "1899-12-30 00:00,EMPTY",
        "9999-12-31 23:59:59-08:00,EMPTY",
        "2024-11-03 01:30 America/New_York,UNSURE_INSTANT 2024-11-03T05:30"
    })
    void edges(String text, String meaning) {
        assertThat(read(text, DateOrder.MONTH_FIRST, false)).isEqualTo(meaning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2023-02-29 12:00:00",
                "2024-13-01 12:00:00",
                "2024-03-20 24:01",
                "2024-03-20 12:60:00",
                "2024-03-20 13:05 PM",
                "2024-03-20 下午 1:05 AM",
                "2024-03-20 13:05 Zurich/Europe",
                "2024-03-20 13",
                "2024-03-20 13:05 PST",
                "0/1/00 13:05",
                "0000-05-00",
                "2024-03-20 13:05+25:00",
                "2024-03-20 13:05:0x",
                "x024-03-20 13:05:00",
                "13:05",
                "45371.5",
                "NAN",
                "2024-03-20 13:05 America/Nowhere",
                "20/3/2024 13:05",
                "Mar Apr 2024 13:05"
            })
    void anythingElseIsUnreadable(String text) {
        assertThat(read(text, DateOrder.MONTH_FIRST, false)).isEqualTo("UNREADABLE");
    }

    @Test
    void ignoringOffsetsKeepsTheClockAsWritten() {
        assertThat(Stream.of("2024-03-20T13:05:00Z", "2024-03-20T13:05:00+08:00", "1710939900")
                        .map(text -> read(text, DateOrder.MONTH_FIRST, true)))
                .containsOnly("CLOCK_READING 2024-03-20T13:05");
    }

    @Test
    void theOrderOfDayAndMonthIsNeverGuessedFromOneValue() {
        TableDescription options = new TableDescription(Table.ORDERS, Samples.settings());
        assertThat(read("3/3/2024 10:00", DateOrder.DAY_FIRST, false)).endsWith("03-03T10:00");
        assertThat(clues.doubt(options)).isEmpty();
        assertThat(read("3/4/2024 10:00", DateOrder.DAY_FIRST, false)).endsWith("04-03T10:00");
        assertThat(clues.doubt(options)).get().asString().contains("'3/4/2024 10:00' (here)", "--date-order");
        read("13/4/2024 10:00", DateOrder.MONTH_FIRST, false);
        assertThat(clues.doubt(options)).isEmpty();
        assertThat(clues.likeliest(options)).isEqualTo(DateOrder.DAY_FIRST);
        read("4/13/2024 10:00", DateOrder.MONTH_FIRST, false);
        assertThat(clues.doubt(options)).get().asString().contains("contradict");
    }

    @Test
    void aYearOfTwoDigitsMayComeFirst() {
        assertThat(read("24/03/20 10:00", DateOrder.YEAR_FIRST, false)).endsWith("2024-03-20T10:00");
        assertThat(clues.doubt(new TableDescription(Table.ORDERS, Samples.settings())))
                .get()
                .asString()
                .contains("year-first");
    }

    @Test
    void everyDayOfFourCenturiesIsCountedRight() {
        LocalDate.of(1800, 1, 1)
                .datesUntil(LocalDate.of(2201, 1, 1))
                .forEach(day -> assertThat(Days.midnight(day.getYear(), day.getMonthValue(), day.getDayOfMonth()))
                        .isEqualTo(day.toEpochDay() * 86_400));
    }

    @Test
    void aColumnOfManyFormsIsReadAsEachOfItsCellsWouldBe() {
        List<DateTimeFormatter> forms = Stream.of(
                        "M/d/yyyy h:mm a",
                        "yyyy-MM-dd'T'HH:mm:ssxxx",
                        "d MMM yyyy H:mm",
                        "yyyy-MM-dd HH:mm:ss.SSSSS",
                        "d.M.yy H:mm:ss")
                .map(pattern -> DateTimeFormatter.ofPattern(pattern, Locale.US))
                .toList();
        Random random = new Random(29);
        String[] texts = new String[5000];
        for (int row = 0; row < texts.length; row++) {
            OffsetDateTime time = Instant.ofEpochSecond(1_700_000_040L + 60 * random.nextInt(1_000_000))
                    .atOffset(ZoneOffset.ofHours(random.nextInt(-11, 12)));
            StringBuilder text =
                    new StringBuilder(forms.get(random.nextInt(forms.size())).format(time));
            assertThat(read(text.toString(), DateOrder.MONTH_FIRST, false))
                    .isIn(
                            "INSTANT " + LocalDateTime.ofInstant(time.toInstant(), ZoneOffset.UTC),
                            "CLOCK_READING " + time.toLocalDateTime());
            if (random.nextInt(10) == 0) {
                text.setCharAt(random.nextInt(text.length()), "0:/x;".charAt(random.nextInt(5)));
            }
            texts[row] = random.nextInt(20) == 0
                    ? List.of("", "NULL", "1.7109651E9").get(random.nextInt(3))
                    : text.toString();
        }

        ParsedTimes column = new ParsedTimes(texts.length);
        new TimeParser(DateOrder.MONTH_FIRST, false, texts.length).read(TextCells.of(texts), texts.length, column);

        assertThat(IntStream.range(0, texts.length)
                        .mapToObj(row ->
                                describe(new ParsedTime(column.kind(row), column.seconds(row), Optional.empty()))))
                .isEqualTo(Stream.of(texts)
                        .map(text -> read(text, DateOrder.MONTH_FIRST, false))
                        .toList());
    }

    @Test
    void zonesWhoseNamesDifferOnlyInDigitsAreToldApart() {
        String[] texts = Stream.of("Etc/GMT+5", "Asia/Tokyo", "Etc/GMT+3", "Asia/Dubai", "Asia/Tokyo")
                .map(zone -> "2024-03-20 12:00 " + zone)
                .toArray(String[]::new);
        ParsedTimes column = new ParsedTimes(texts.length);

        new TimeParser(DateOrder.MONTH_FIRST, false, texts.length).read(TextCells.of(texts), texts.length, column);

        assertThat(IntStream.range(0, texts.length)
                        .map(row -> LocalDateTime.ofEpochSecond(column.seconds(row), 0, ZoneOffset.UTC)
                                .getHour()))
                .containsExactly(17, 3, 15, 8, 3);
    }

    private String read(String text, DateOrder order, boolean ignoreOffsets) {

        ParsedTime time = new TimeParser(order, ignoreOffsets).read(text);
        clues.add(time, "'" + text + "' (here)");
        return describe(time);
    }

    private static String describe(ParsedTime time) {
        boolean hasTime = time.kind != TimeKind.EMPTY && time.kind != TimeKind.UNREADABLE;
        return time.kind + (hasTime ? " " + LocalDateTime.ofEpochSecond(time.seconds, 0, ZoneOffset.UTC) : "");
    }
}
