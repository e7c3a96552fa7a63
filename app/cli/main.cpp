#include "app/cli/Command.h"
#include "app/cli/LoadedProject.h"
#include "core/codec/Spelling.h"
#include "core/io/QtText.h"
#include "core/io/TextFile.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>

namespace tiltyard::cli {
namespace {

std::vector<Subcommand> allCommands() {
    std::vector<Subcommand> commands{simulateCommand(), testCommand(),    checkCommand(),        formatCommand(),
                                     inspectCommand(),  probeCommand(),   suggestBonesCommand(), exportCommand(),
                                     importCommand(),   analyzeCommand(), schemaCommand()};
    for (Subcommand& command : commands) {
        if (command.operands.contains("PROJECT")) {
            command.options += encodingOption();
        }
    }
    return commands;
}

QString optionSyntax(const QCommandLineOption& option) {
    return ("--" + option.names().first() + ' ' + option.valueName()).trimmed();
}

QString usageOf(const Subcommand& command) {
    QStringList words = QStringList{"tiltyard-cli", command.name} + command.operands;
    for (const QCommandLineOption& option : command.options) {
        const bool required = command.requiredOptions.contains(option.names().first());
        words += required ? optionSyntax(option) : '[' + optionSyntax(option) + ']';
    }
    return words.join(' ');
}

std::string helpFor(const Subcommand& command) {
    QString help = "Usage: " + usageOf(command) + "\n\n" + command.summary + '\n';
    for (const QCommandLineOption& option : command.options) {
        help += "\n  " + optionSyntax(option) + "\n      " + option.description() + '\n';
    }
    return io::toStd(help);
}

std::string generalHelp() {
    QString help = "Usage: tiltyard-cli COMMAND [ARGUMENTS]\n\n";
    for (const Subcommand& command : allCommands()) {
        help += "  " + command.name.leftJustified(15) + command.summary + '\n';
    }
    return io::toStd(help) +
           "\n`tiltyard-cli COMMAND --help` gives a command's arguments, and `--version` the release.\n"
           "Exit status: 0 fine; 1 errors found, an expectation failed or a file not canonical;\n"
           "2 a wrong call, or input that cannot be used.\n";
}

/// Prefixes negative numbers with a space, so that they are not parsed as options. Number parsing skips the space.
QStringList escapeNegativeNumbers(QStringList arguments) {
    static const QRegularExpression negative(R"(^-[0-9.]+([eE][-+]?[0-9]+)?$)");
    for (QString& argument : arguments) {
        if (negative.match(argument).hasMatch()) {
            argument.prepend(' ');
        }
    }
    return arguments;
}

Status checkArguments(const Subcommand& command, const QCommandLineParser& parser) {
    const QStringList given = parser.positionalArguments();
    if (given.size() < command.operands.size()) {
        return usageError("%1 is missing.", io::toStd(command.operands[given.size()].section('.', 0, 0)));
    }
    if (given.size() > command.operands.size() && !command.operands.join(' ').endsWith("...")) {
        return usageError("\"%1\" is one argument too many.", io::toStd(given[command.operands.size()].trimmed()));
    }
    for (const QString& option : command.requiredOptions) {
        if (parser.value(option).isEmpty()) {
            return usageError("--%1 is missing.", io::toStd(option));
        }
    }
    if (const Arguments args(parser); args.has("encoding") && !io::isEncoding(args.value("encoding"))) {
        return usageError("There is no encoding \"%1\". Give a name such as windows-1251, Shift_JIS or GBK.",
                          io::toStd(args.value("encoding")));
    }
    return {};
}

ExitCode runCommand(const Subcommand& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    const bool parsed = parser.parse(escapeNegativeNumbers(arguments));
    if (parser.isSet("help")) {
        print(helpFor(command));
        return ExitCode::Success;
    }
    if (const Status status =
            parsed ? checkArguments(command, parser) : usageError("%1", io::toStd(parser.errorText()));
        !status) {
        fail(status.error());
        printStderr("Usage: " + io::toStd(usageOf(command)));
        return ExitCode::InvalidInput;
    }
    return command.run(Arguments(parser));
}

ExitCode runProgram(QStringList arguments) {
    if (arguments.isEmpty()) {
        printStderr(generalHelp());
        return ExitCode::InvalidInput;
    }
    if (arguments[0] == "--version") {
        print("tiltyard-cli " TILTYARD_VERSION "\n");
        return ExitCode::Success;
    }
    if (QStringList{"help", "--help", "-h"}.contains(arguments[0])) {
        if (arguments.size() == 1) {
            print(generalHelp());
            return ExitCode::Success;
        }
        arguments = {arguments[1], "--help"};
    }
    for (const Subcommand& command : allCommands()) {
        if (command.name == arguments[0]) {
            return runCommand(command, arguments);
        }
    }
    for (const Subcommand& command : allCommands()) {
        if (codec::isTypoOf(io::toStd(arguments[0]), io::toStd(command.name))) {
            return fail(usageError(R"(There is no command "%1". Did you mean "%2"?)", io::toStd(arguments[0]),
                                   io::toStd(command.name)));
        }
    }
    return fail(usageError("There is no command \"%1\". `tiltyard-cli --help` lists them.", io::toStd(arguments[0])));
}

} // namespace
} // namespace tiltyard::cli

int main(int argc, char** argv) {
    using namespace tiltyard::cli;
    const QCoreApplication application(argc, argv);
    ExitCode status = runProgram(QCoreApplication::arguments().mid(1));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = fail(usageError("The results could not be written to standard output."));
    }
    return static_cast<int>(status);
}
