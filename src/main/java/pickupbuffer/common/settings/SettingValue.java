package pickupbuffer.common.settings;

import java.util.Objects;

/** One value of a setting, as it was typed. */
public final class SettingValue {
    public final String name;
    public final String text;

    public SettingValue(String name, String text) {
        this.name = name;
        this.text = text;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof SettingValue)) {
            return false;
        }
        SettingValue that = (SettingValue) other;
        return name.equals(that.name) && text.equals(that.text);
    }

    @Override
    public int hashCode() {
        return Objects.hash(name, text);
    }

    @Override
    public String toString() {
        return name + "=" + text;
    }
}
