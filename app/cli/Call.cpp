#include "app/cli/Call.h"

#include "core/io/QtText.h"

#include <QCommandLineParser>

#include <cstdio>

namespace tiltyard::cli {

QStringList Call::operands() const {
    return parser_.positionalArguments();
}

bool Call::has(const char* option) const {
    return parser_.optionNames().contains(option);
}

QString Call::value(const char* option) const {
    return has(option) ? parser_.value(option) : QString();
}

QStringList Call::values(const char* option) const {
    return has(option) ? parser_.values(option) : QStringList();
}

Result<std::optional<int>> Call::wholeNumber(const char* option, int least, int most) const {
    if (!has(option)) {
        return std::optional<int>();
    }
    bool whole = false;
    const int number = value(option).toInt(&whole);
    if (!whole || number < least || number > most) {
        return wrongCall("--%1 takes a whole number from %2 to %3, not \"%4\".", option, least, most,
                         toStd(value(option)));
    }
    return std::optional(number);
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void tell(std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stderr);
    std::fputc('\n', stderr);
}

void warn(const Error& warning) {
    tell("warning: " + render(warning.message()));
}

Exit refuse(const Error& error) {
    tell("error: " + render(error.message()));
    return Exit::Unusable;
}

} // namespace tiltyard::cli
