#pragma once

#include "core/text/Result.h"

#include <QCommandLineOption>
#include <QList>
#include <QStringList>

class QCommandLineParser;

// Results go to standard output and messages to standard error, in English under any locale, for scripts to read.
namespace tiltyard::cli {

enum class Exit : std::uint8_t {
    Fine = 0,
    Found = 1,    ///< Errors by `check`, a failed expectation, or a file that `format` would change.
    Unusable = 2, ///< A wrong call, or input that cannot be used.
};

/// The operands and options that a command was given.
class Call {
public:
    explicit Call(const QCommandLineParser& parser) : parser_(parser) {}

    QStringList operands() const;
    bool has(const char* option) const;
    QString value(const char* option) const;
    QStringList values(const char* option) const;

    /// The option's value, or nothing if it was not given.
    Result<std::optional<int>> wholeNumber(const char* option, int least, int most) const;

private:
    const QCommandLineParser& parser_;
};

struct Subcommand {
    QString name;
    QStringList operands; ///< Their names. If the last ends in `...`, there may be more of it.
    QString summary;
    QList<QCommandLineOption> options;
    QStringList requiredOptions;
    Exit (*run)(const Call&) = nullptr;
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

/// Adds to the results.
void print(std::string_view text);

/// Writes one line to standard error.
void tell(std::string_view line);

void warn(const Error& warning);

/// Tells of the error, for `return refuse(error)`.
Exit refuse(const Error& error);

/// A fault in the call itself.
template <class... Values>
Error wrongCall(const char* pattern, const Values&... values) {
    return {{}, {}, say(Text{"", pattern}, values...)};
}

} // namespace tiltyard::cli
