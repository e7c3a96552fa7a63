#pragma once

#include "core/text/Result.h"

#include <QCommandLineOption>
#include <QList>
#include <QStringList>

class QCommandLineParser;

// Results go to standard output and messages to standard error, in English under any locale, for scripts to read.
namespace tiltyard::cli {

enum class ExitCode : std::uint8_t {
    Success = 0,
    ProblemsFound = 1, ///< Errors by `check`, a failed expectation, or a file that `format` would change.
    InvalidInput = 2,  ///< A usage error, or input that cannot be used.
};

/// The operands and options that a command was given.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : parser_(parser) {}

    QStringList operands() const;
    bool has(const char* option) const;
    QString value(const char* option) const;
    QStringList values(const char* option) const;

    /// The option's value, or nothing if it was not given.
    Result<std::optional<int>> integer(const char* option, int minValue, int maxValue) const;

private:
    const QCommandLineParser& parser_;
};

struct Subcommand {
    QString name;
    QStringList operands; ///< Their names. If the last ends in `...`, there may be more of it.
    QString summary;
    QList<QCommandLineOption> options;
    QStringList requiredOptions;
    ExitCode (*run)(const Arguments&) = nullptr;
};

Subcommand simulateCommand();
Subcommand testCommand();
Subcommand checkCommand();
Subcommand formatCommand();
Subcommand inspectCommand();
Subcommand probeCommand();
Subcommand suggestBonesCommand();
Subcommand exportCommand();
Subcommand importCommand();
Subcommand analyzeCommand();
Subcommand schemaCommand();

/// Writes to standard output.
void print(std::string_view text);

/// Writes one line to standard error.
void printStderr(std::string_view line);

void warn(const Error& warning);

/// Prints the error, for `return fail(error)`.
ExitCode fail(const Error& error);

/// An error in the command line itself.
template <class... Values>
Error usageError(const char* pattern, const Values&... values) {
    return {{}, {}, say(Text{"", pattern}, values...)};
}

} // namespace tiltyard::cli
