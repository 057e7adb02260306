package pickupbuffer.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** The report on the example, opened from a file as a reader would. */
@EnabledIf(value = "hasBrowser", disabledReason = "chromium and chromedriver are not on the PATH")
class ReportPageTest {
    private static final Path HOME = Path.of(System.getProperty("product.home"));

    @TempDir
    static Path folder;

    private static ChromeDriver browser;

    @BeforeAll
    static void publishAndStartTheBrowser() throws Exception {
        Path chromium = onPath("chromium");
        Path driver = onPath("chromedriver");
        List<Object> run =
                List.of("run", "--orders", HOME.resolve("example/orders.csv.gz"), "--output", folder.resolve("out"));
        product(run, "--as-of", "2013-04-01");
        product(
                run,
                "--as-of",
                "2013-05-01",
                "--min-orders",
                110,
                "--overrides",
                HOME.resolve("example/overrides.csv"));
        product(
                List.of("report", "--output", folder.resolve("out"), "--max-age", 36_500),
                "--html",
                folder.resolve("report.html"));

        ChromeOptions options = new ChromeOptions()
                .setBinary(chromium.toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        browser = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(driver.toFile())
                        .build(),
                options);
    }

    @AfterAll
    static void quit() {
        if (browser != null) {
            browser.quit();
        }
    }

    @BeforeEach
    void openTheExample() {
        setWidth(1400);
        open("report.html");
    }

    @ParameterizedTest
    @CsvSource({
        "179,..179 .*",
        "aa 179 sfo,AA179 JFK-SFO",
        "AA0179,AA179 .*",
        "MIA,.*-MIA",
        "from lga,.* LGA-.*",
        "jfk-sfo,.* JFK-SFO",
        "override,AA179 .*|.*-SJU",
        "b6 sju,B6.*-SJU",
        "MIA from JFK,.* JFK-MIA",
        "AAL179,AA179 .*",
        "aal 179,AA179 .*",
        "KMIA,.*-MIA"
    })
    void aSearchFindsWhatWasMeant(String typed, String names) {
        search(typed);

        assertThat(texts("#rows th")).isNotEmpty().allMatch(name -> name.matches(names));
        assertThat(text("#missing")).isEmpty();
    }

    @Test
    void anAirportLeadsToItsArrivalsWhichSortByAnyColumn() {
        click("#airports", "MIA");
        click("#headings", "Buffer");

        List<Integer> longestFirst =
                texts("#rows td:nth-child(4)").stream().map(Integer::valueOf).toList();
        assertThat(texts("#rows th")).allMatch(name -> name.endsWith("-MIA"));
        assertThat(longestFirst).hasSize(10).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(texts("[aria-sort=descending]")).containsExactly("Buffer");
        click("#headings", "Buffer");
        assertThat(Integer.valueOf(texts("#rows td:nth-child(4)").get(0))).isLessThan(longestFirst.get(9));
    }

    @Test
    void theAddressHoldsTheChosenFlightAndBackRestoresTheSearchWithIt() {
        search("SFO");
        String flight = texts("#rows th").get(3);
        click("#rows", flight);
        String changed = texts("#changes a").get(0);
        click("#changes", changed);
        assertThat(text("#chosen")).startsWith(changed);

        browser.navigate().back();
        settle();

        assertThat(browser.findElement(By.id("search")).getDomProperty("value")).isEqualTo("SFO");
        assertThat(text("#chosen")).startsWith(flight);
        browser.navigate().refresh();
        assertThat(texts("[aria-current=true] th")).containsExactly(flight);
    }

    @Test
    void aFlightLeadsWithWhatItsDriversGet() {
        click("#hot", "AA179 to SFO");

        assertThat(text("#chosen")).isEqualTo("AA179 JFK-SFO: 55 minutes after landing");
        assertThat(text("#served")).contains("override", "Remote stand");
        assertThat(browser.findElement(By.id("durations")).getAccessibleName()).contains("served 55", "buffer 40");
        assertThat(texts("#marks b")).contains("served 55", "buffer 40");
    }

    @ParameterizedTest
    @CsvSource({"AA14,AA14\\d+ .*", "LGA,.* LGA-.*"})
    void whatIsNotFoundIsSaidFirstAndNearMatchesAreNotChosen(String typed, String names) {
        search(typed);

        assertThat(text("#missing")).contains("not found", "near matches");
        assertThat(texts("#rows th")).isNotEmpty().allMatch(name -> name.matches(names));
        assertThat(text("#chosen")).isEqualTo("Not found in this report: " + typed);
        assertThat(text("#examples")).contains("MIA from JFK");
    }

    @Test
    void aLinkToAFlightThatIsNotThereShowsNoMinutes() {
        open("report.html#flight=ZZ1+JFK-SFO");

        assertThat(text("#chosen")).isEqualTo("Not found in this report: ZZ1 JFK-SFO");
        assertThat(text("#served") + text("#marks")).isEmpty();
    }

    @Test
    void onAPhoneALinkOpensAtItsFlightAndBackReturnsToTheChange() {
        setWidth(360);
        open("report.html#flight=AA179+JFK-SFO");
        assertThat(isOnScreen(browser.findElement(By.id("chosen")))).isTrue();
        WebElement change = browser.findElements(By.cssSelector("#changes a")).get(12);

        change.sendKeys(Keys.ENTER);
        settle();

        assertThat(browser.switchTo().activeElement().getText()).startsWith(change.getText() + ": ");
        assertThat(isOnScreen(browser.findElement(By.id("chosen")))).isTrue();
        browser.navigate().back();
        settle();
        assertThat(browser.switchTo().activeElement()).isEqualTo(change);
        assertThat(isOnScreen(change)).isTrue();
    }

    @Test
    void thePageExplainsItsTermsAndShowsNoRawName() {
        assertThat(text("#terms")).contains("Served is", "Buffer is", "Ready is");
        assertThat(text("body").replace(HOME.toString(), "")).doesNotContainPattern("[A-Za-z]_[A-Za-z]");
    }

    @Test
    void aLargeForcedRunWithAFlightsTableListsEveryFlightAndItsRejects() throws Exception {
        StringBuilder orders = new StringBuilder("flight_number,destination,pickup_time\n");
        StringBuilder landings =
                new StringBuilder("flight_number,origin,destination,scheduled_landing,actual_landing\n");
        for (int i = 0; i < 51_000; i++) {
            String flight = "A" + (char) ('A' + i / 9000) + (1 + i % 9000);
            orders.append((flight + ",MIA,2024-03-20 15:30\n").repeat(i == 0 ? 1 : 2));
            landings.append(flight).append(",JFK,MIA,2024-03-20 15:00,2024-03-20 15:00\n");
        }
        orders.append("AA1,MIA,soon\n".repeat(9000));
        List<Object> output = List.of("--output", folder.resolve("large"));
        product(
                List.of(
                        "run",
                        "--force",
                        "--as-of=2024-04-01",
                        "--orders",
                        Files.writeString(folder.resolve("orders.csv"), orders),
                        "--flights",
                        Files.writeString(folder.resolve("flights.csv"), landings)),
                output.toArray());
        product(List.of("report", "--html", folder.resolve("large.html")), output.toArray());

        open("large.html#q=MIA&flight=AA1+JFK-MIA");

        assertThat(text("#showing")).endsWith("of 51,000");
        assertThat(text("#chosen")).isEqualTo("AA1 JFK-MIA: 20 minutes after landing");
        assertThat(text("#no-chart")).contains("50,000 busiest");
        assertThat(text("header")).contains("too_many_rejects");
        assertThat(texts(".input"))
                .satisfiesExactly(
                        first -> assertThat(first).contains("Rejected: ", "9,000", "pickup_time"),
                        second -> assertThat(second).contains("51,000 rows of the flights table"));
    }

    @Test
    void thePageShowsTheRunsHealthItsSettingsAndWhatChanged() {
        assertThat(text("#status")).startsWith("Healthy");
        assertThat(text("#headline")).contains("10,870 used orders");
        assertThat(text("#settings")).contains("--min-orders 110", "--use mean (default)", "--overrides");
        assertThat(text(".input")).contains("Another version of it wins");
        assertThat(texts("#changes h3")).hasSize(4).noneMatch(title -> title.endsWith(": 0"));
        assertThat(browser.findElements(By.cssSelector("thead td, th:not([scope])")))
                .isEmpty();
        assertThat(browser.findElements(By.cssSelector("[role=img]")))
                .hasSize(3)
                .allMatch(chart -> chart.getAccessibleName().contains("The most"));
    }

    @Test
    void atPhoneWidthNothingIsOffTheScreen() {
        setWidth(360);
        browser.navigate().refresh();

        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360);
        assertThat(texts("#headings th")).contains("Served", "Buffer");
    }

    private static void open(String address) {
        browser.get("about:blank");
        browser.get(folder.toUri() + address);
        settle();
    }

    private static boolean isOnScreen(WebElement element) {
        return (Boolean) browser.executeScript(
                "const box = arguments[0].getBoundingClientRect(); return box.top > -1 && box.bottom < innerHeight + 1",
                element);
    }

    private static void search(String typed) {
        browser.findElement(By.id("search")).sendKeys(typed);
        settle();
    }

    private static void click(String within, String link) {
        browser.findElement(By.cssSelector(within))
                .findElement(By.linkText(link))
                .click();
        settle();
    }

    /** The page draws on an event that follows a change of its address. */
    private static void settle() {
        browser.executeAsyncScript(
                "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0])))");
    }

    private static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getText();
    }

    private static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    private static void setWidth(int pixels) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", pixels, "height", 900, "deviceScaleFactor", 1, "mobile", false));
    }

    static boolean hasBrowser() {
        boolean found = onPath("chromium") != null && onPath("chromedriver") != null;
        if (!found) {
            System.out.println("[WARNING] SKIPPED: the browser tests need chromium and chromedriver on the PATH.");
        }
        return found;
    }

    private static Path onPath(String program) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .map(each -> Path.of(each, program))
                .filter(Files::isExecutable)
                .findFirst()
                .orElse(null);
    }

    private static void product(List<Object> command, Object... more) throws Exception {
        List<String> line = Stream.of(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-jar",
                                HOME.resolve("target/pickup-buffer-standalone.jar")),
                        command.stream(),
                        Stream.of(more))
                .flatMap(part -> part.map(Object::toString))
                .toList();
        Process process = new ProcessBuilder(line).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
    }
}
