package pickupbuffer.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Makes the report on the example, and opens it from a file as a reader would. */
abstract class InBrowser {
    static final Path HOME = Path.of(System.getProperty("product.home"));

    @TempDir
    static Path folder;

    static ChromeDriver browser;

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
                Files.writeString(
                        folder.resolve("overrides.csv"),
                        Files.readString(HOME.resolve("example/overrides.csv")) + "ZZ77,,45,2013-06-30,Charter\n"),
                "--aliases",
                Files.writeString(folder.resolve("aliases.csv"), "sold,operating\nBA4444,AA179\n"));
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
        setScreen(1400, 900);
        open("report.html");
    }

    static void open(String address) {
        browser.get("about:blank");
        browser.get(folder.toUri() + address);
        settle();
    }

    static boolean isOnScreen(WebElement element) {
        return (Boolean) browser.executeScript(
                "const box = arguments[0].getBoundingClientRect(); return box.top > -1 && box.bottom < innerHeight + 1",
                element);
    }

    static void search(String typed) {
        browser.findElement(By.id("search")).sendKeys(typed);
        settle();
    }

    static void click(String within, String link) {
        browser.findElement(By.cssSelector(within))
                .findElement(By.linkText(link))
                .click();
        settle();
    }

    /** The page draws on an event that follows a change of its address. */
    static void settle() {
        browser.executeAsyncScript(
                "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(arguments[0])))");
    }

    static String text(String selector) {
        return browser.findElement(By.cssSelector(selector)).getText();
    }

    static List<String> texts(String selector) {
        return browser.findElements(By.cssSelector(selector)).stream()
                .map(WebElement::getText)
                .toList();
    }

    static void setScreen(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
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

    static void product(List<Object> command, Object... more) throws Exception {
        expectExit(0, command, more);
    }

    static void expectExit(int status, List<Object> command, Object... more) throws Exception {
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
        assertThat(process.waitFor()).as(said).isEqualTo(status);
    }
}
