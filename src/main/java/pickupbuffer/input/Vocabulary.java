package pickupbuffer.input;

import pickupbuffer.reference.Airports;
import pickupbuffer.reference.Aliases;
import pickupbuffer.rules.Rules;

/** What gives a row's codes their meaning. Not thread-safe, so each task has its own. */
public final class Vocabulary {
    public final Rules rules;
    public final Airports airports;
    public final Aliases aliases;

    public Vocabulary(Rules rules, Airports airports, Aliases aliases) {
        this.rules = rules;
        this.airports = airports;
        this.aliases = aliases;
    }
}
