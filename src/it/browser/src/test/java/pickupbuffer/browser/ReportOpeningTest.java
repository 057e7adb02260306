package pickupbuffer.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.openqa.selenium.By;

/** What the page says first: whether the runs are healthy, and what people waited. */
@EnabledIf(value = "hasBrowser", disabledReason = "chromium and chromedriver are not on the PATH")
class ReportOpeningTest extends InBrowser {
    @Test
    void itOpensOnTheWaitsAndKeepsTheEngineersPartClosed() {
        assertThat(texts("main h2").get(0)).isEqualTo("Waits");
        assertThat(text("#last-week")).startsWith("Last week drivers waited ");
        assertThat(isOnScreen(browser.findElement(By.id("passengers-first")))).isTrue();
        assertThat(text("body")).doesNotContain("Reducer load", "Hot keys");
    }

    @Test
    void theLatestWeekIsTheOneInTheHeadline() {
        List<String> latest = texts("#weeks tr:first-child > *");

        assertThat(latest.get(0)).isEqualTo("2013-04-24");
        assertThat(text("#last-week")).contains("waited " + latest.get(1) + " min", "first in " + latest.get(2));
    }

    @Test
    void anAirportIsShownBesideTheNetworkAndKeptInTheAddress() {
        browser.findElement(By.cssSelector("#airport [value=SFO]")).click();
        browser.navigate().refresh();

        assertThat(texts("#week-headings small")).contains("All airports", "SFO");
        assertThat(texts("#weeks tr:first-child td")).hasSize(6).allMatch(cell -> cell.matches("[0-9.,]+%?"));
        assertThat(browser.findElement(By.id("driver-waits")).getAccessibleName())
                .contains("All airports: from", "SFO: from");
    }

    @Test
    void afterARefusedRunItShowsWhyWithEachLineToPasteOnItsOwn() throws Exception {
        Path output = folder.resolve("refusing");
        List<Object> run = List.of("run", "--output", output, "--orders");
        product(run, ordersTo("ALB", "BZN", "DEN"), "--as-of=2024-04-01");
        expectExit(3, run, ordersTo("DEN"), "--as-of=2024-04-02");
        product(List.of("report", "--output", output, "--max-age", 36_500), "--html", folder.resolve("refused.html"));

        open("refused.html");

        assertThat(text("#status")).startsWith("Not healthy").contains("This page was made at");
        assertThat(text("header")).contains("The last run for 2024-04-02 was refused", "REFUSED fewer_buffers");
        assertThat(text("header").lines().map(String::strip)).containsSequence("ALB,,,,closed", "BZN,,,,closed");
        assertThat(text("#waits")).contains("cannot be measured").doesNotContain("Compare with");
    }

    private static Path ordersTo(String... airports) throws Exception {
        StringBuilder orders =
                new StringBuilder("flight_number,origin,destination,scheduled_landing,actual_landing,pickup_time\n");
        for (String airport : airports) {
            for (int day = 1; day <= 31; day++) {
                String times = "2024-03-%1$02d 15:00,2024-03-%1$02d 15:00,2024-03-%1$02d 15:30\n".formatted(day);
                orders.append(("AA1,JFK," + airport + "," + times).repeat(3));
            }
        }
        return Files.writeString(folder.resolve(airports.length + "-airports.csv"), orders);
    }
}
