package pickupbuffer.cli;

import java.io.IOException;
import java.time.LocalDate;
import java.util.Optional;
import pickupbuffer.common.errors.WrongSettingException;
import pickupbuffer.config.RuleSettings;
import pickupbuffer.output.OutputFolder;
import pickupbuffer.output.Publisher;
import picocli.CommandLine.Command;

/** Takes a published date back, so that readers get the one before. */
@Command(name = "withdraw")
final class WithdrawCommand extends BaseCommand {

    @Override
    void execute() throws IOException {
        if (!firstOption(RuleSettings.AS_OF::equals).isPresent()) {
            throw new WrongSettingException("--as-of DATE is needed, on the command line: the date to withdraw.");
        }
        OutputFolder output = output();
        LocalDate asOf = settings.get(RuleSettings.AS_OF);
        Publisher.withdraw(output, asOf);
        Optional<String> latest = output.latest().map(date -> "The latest date is now " + date);
        console.note("Withdrew " + asOf + ". " + latest.orElse("No date is published now") + ".");
    }
}
