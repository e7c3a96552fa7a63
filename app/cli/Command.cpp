#include "app/cli/Command.h"

#include "core/io/QtText.h"

#include <QCommandLineParser>

#include <cstdio>

namespace tiltyard::cli {

QStringList Arguments::operands() const {
    return parser_.positionalArguments();
}

bool Arguments::has(const char* option) const {
    return parser_.optionNames().contains(option);
}

QString Arguments::value(const char* option) const {
    return has(option) ? parser_.value(option) : QString();
}

QStringList Arguments::values(const char* option) const {
    return has(option) ? parser_.values(option) : QStringList();
}

Result<std::optional<int>> Arguments::integer(const char* option, int minValue, int maxValue) const {
    if (!has(option)) {
        return std::optional<int>();
    }
    bool ok = false;
    const int number = value(option).toInt(&ok);
    if (!ok || number < minValue || number > maxValue) {
        return usageError("--%1 takes a whole number from %2 to %3, not \"%4\".", option, minValue, maxValue,
                          io::toStd(value(option)));
    }
    return std::optional(number);
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void printStderr(std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stderr);
    std::fputc('\n', stderr);
}

void warn(const Error& warning) {
    printStderr("warning: " + toString(warning.message()));
}

ExitCode fail(const Error& error) {
    printStderr("error: " + toString(error.message()));
    return ExitCode::InvalidInput;
}

} // namespace tiltyard::cli
