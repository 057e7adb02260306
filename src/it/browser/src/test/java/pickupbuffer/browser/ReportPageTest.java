package pickupbuffer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

@EnabledIf(value = "hasBrowser", disabledReason = "chromium and chromedriver are not on the PATH")
class ReportPageTest extends InBrowser {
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
        "KMIA,.*-MIA",
        "JFK,.* JFK-.*",
        "AA179 JFK,AA179 JFK-SFO",
        "flight AA179,AA179 .*",
        "flights into MIA,.*-MIA",
        "JFK/MIA,.* JFK-MIA",
        "'AA179,',AA179 .*",
        "ba 4444,AA179 .*"
    })
    void aSearchFindsWhatWasMeant(String typed, String names) {
        search(typed);

        assertThat(texts("#rows th")).isNotEmpty().allMatch(name -> name.matches(names));
        assertThat(text("#missing")).isEmpty();
        assertThat(text("#chosen")).endsWith("minutes after landing");
    }

    @Test
    void anAirportLeadsToItsArrivalsWhichSortByAnyColumn() {
        click("#airports", "MIA");
        click("#headings", "Own buffer");

        List<Integer> longestFirst =
                texts("#rows td:nth-child(4)").stream().map(Integer::valueOf).toList();
        assertThat(texts("#rows th")).allMatch(name -> name.endsWith("-MIA"));
        assertThat(longestFirst).hasSize(10).isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(texts("[aria-sort=descending]")).containsExactly("Own buffer");
        click("#headings", "Own buffer");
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
        browser.findElement(By.cssSelector("#engineers summary")).click();
        click("#hot", "AA179 to SFO");

        assertThat(text("#chosen")).isEqualTo("AA179 JFK-SFO: 55 minutes after landing");
        assertThat(text("#served")).contains("override", "Remote stand");
        assertThat(text("#its-overrides")).contains("AA179: 55 minutes until 2013-05-31");
        assertThat(text("#about")).contains("also sold as BA4444");
        assertThat(browser.findElement(By.id("durations")).getAccessibleName()).contains("served 55", "own buffer 40");
        assertThat(texts("#marks b")).contains("served 55", "own buffer 40");
    }

    @ParameterizedTest
    @CsvSource({"AA14,AA14\\d+ .*", "to LGA,.* LGA-.*"})
    void whatIsNotFoundIsSaidFirstAndNearMatchesAreNotChosen(String typed, String names) {
        search(typed);

        assertThat(text("#missing")).contains("No flight", "near matches");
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

    @ParameterizedTest
    @CsvSource({"flight=AA179,AA179 JFK-SFO: ", "q=AA179&page=7,AA179 JFK-SFO: "})
    void aLinkThatWasTypedOrHasAgedStillFindsItsFlight(String address, String heading) {
        open("report.html#" + address);

        assertThat(text("#chosen")).startsWith(heading);
        assertThat(texts("#rows th")).isNotEmpty();
    }

    @Test
    void noLinkOfThePageLeadsToNothing() {
        List<String> addresses = browser.findElements(By.cssSelector("#bases a")).stream()
                .map(link -> link.getDomAttribute("href"))
                .toList();

        assertThat(texts("#bases td:nth-child(3)")).contains("0");
        assertThat(addresses).isNotEmpty().allSatisfy(address -> {
            open("report.html" + address);
            assertThat(text("#chosen")).endsWith("minutes after landing");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"zz 77", "ZZ77 SFO", "ZZ77 from JFK to SFO"})
    void anOverrideForAFlightWithNoOrdersIsShown(String typed) {
        search(typed);

        assertThat(text("#chosen")).startsWith("No orders, but an override");
        assertThat(text("#its-overrides")).contains("ZZ77: 45 minutes until 2013-06-30 (Charter)");
        assertThat(text("#overrides")).contains("ZZ77", "All flights to SJU: 50 minutes on any date");
    }

    @Test
    void aFlightWithNoBufferSaysWhoseItIsServed() {
        search("too few route");

        assertThat(text("#served"))
                .containsPattern("the route's buffer is|passengers are ready")
                .contains("all orders on");
        assertThat(text("#about")).contains("no buffer of its own");
    }

    @Test
    void onAPhoneAFlightOfTheListOpensAtItsChart() {
        setScreen(360, 640);
        open("report.html#q=SFO");

        click("#rows", texts("#rows th").get(1));

        assertThat(isOnScreen(browser.findElement(By.id("chosen")))).isTrue();
        assertThat(isOnScreen(browser.findElement(By.id("durations")))).isTrue();
    }

    @Test
    void onAPhoneALinkOpensAtItsFlightAndBackReturnsToTheChange() {
        setScreen(360, 640);
        open("report.html#flight=AA179+JFK-SFO");
        assertThat(isOnScreen(browser.findElement(By.id("chosen")))).isTrue();
        assertThat(isOnScreen(browser.findElement(By.id("durations")))).isTrue();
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
        assertThat(text("#terms")).contains("Served is", "Buffer is", "Ready is", "Lead is", "Pool is");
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
        browser.findElement(By.cssSelector("#engineers summary")).click();
        settle();
        assertThat(browser.findElements(By.cssSelector("#durations, #spread, #reducers")))
                .hasSize(3)
                .allMatch(chart -> chart.getAccessibleName().contains("The most"));
    }

    @Test
    void atPhoneWidthNothingIsOffTheScreen() {
        setScreen(360, 640);
        browser.navigate().refresh();

        assertThat((Long) browser.executeScript("return document.documentElement.scrollWidth"))
                .isLessThanOrEqualTo(360);
        assertThat(texts("#headings th")).contains("Served", "Own buffer");
    }
}
