#include "app/cli/Call.h"
#include "core/codec/Spelling.h"
#include "core/io/QtText.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <cstdio>

namespace tiltyard::cli {
namespace {

std::vector<Subcommand> allCommands() {
    return {simulateCommand(),     testCommand(),   checkCommand(),  formatCommand(),  inspectCommand(), probeCommand(),
            suggestBonesCommand(), exportCommand(), importCommand(), analyzeCommand(), schemaCommand()};
}

QString spellingOf(const QCommandLineOption& option) {
    return ("--" + option.names().first() + ' ' + option.valueName()).trimmed();
}

QString usageOf(const Subcommand& command) {
    QStringList words = QStringList{"tiltyard-cli", command.name} + command.operands;
    for (const QCommandLineOption& option : command.options) {
        const bool required = command.requiredOptions.contains(option.names().first());
        words += required ? spellingOf(option) : '[' + spellingOf(option) + ']';
    }
    return words.join(' ');
}

std::string helpOn(const Subcommand& command) {
    QString help = "Usage: " + usageOf(command) + "\n\n" + command.summary + '\n';
    for (const QCommandLineOption& option : command.options) {
        help += "\n  " + spellingOf(option) + "\n      " + option.description() + '\n';
    }
    return toStd(help);
}

std::string generalHelp() {
    QString help = "Usage: tiltyard-cli COMMAND [ARGUMENTS]\n\n";
    for (const Subcommand& command : allCommands()) {
        help += "  " + command.name.leftJustified(15) + command.summary + '\n';
    }
    return toStd(help) + "\n`tiltyard-cli COMMAND --help` gives a command's arguments, and `--version` the release.\n"
                         "Exit status: 0 fine; 1 errors found, an expectation failed or a file not canonical;\n"
                         "2 a wrong call, or input that cannot be used.\n";
}

/// Makes a negative number no option, by a space before it that the reading of a number skips.
QStringList withNumbersShielded(QStringList arguments) {
    static const QRegularExpression negative(R"(^-[0-9.]+([eE][-+]?[0-9]+)?$)");
    for (QString& argument : arguments) {
        if (negative.match(argument).hasMatch()) {
            argument.prepend(' ');
        }
    }
    return arguments;
}

Status checkCall(const Subcommand& command, const QCommandLineParser& parser) {
    const QStringList given = parser.positionalArguments();
    if (given.size() < command.operands.size()) {
        return wrongCall("%1 is missing.", toStd(command.operands[given.size()].section('.', 0, 0)));
    }
    if (given.size() > command.operands.size() && !command.operands.join(' ').endsWith("...")) {
        return wrongCall("\"%1\" is one argument too many.", toStd(given[command.operands.size()].trimmed()));
    }
    for (const QString& option : command.requiredOptions) {
        if (parser.value(option).isEmpty()) {
            return wrongCall("--%1 is missing.", toStd(option));
        }
    }
    return {};
}

Exit runCommand(const Subcommand& command, const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    const bool parsed = parser.parse(withNumbersShielded(arguments));
    if (parser.isSet("help")) {
        print(helpOn(command));
        return Exit::Fine;
    }
    if (const Status call = parsed ? checkCall(command, parser) : wrongCall("%1", toStd(parser.errorText())); !call) {
        refuse(call.error());
        tell("Usage: " + toStd(usageOf(command)));
        return Exit::Unusable;
    }
    return command.run(Call(parser));
}

Exit runProgram(QStringList arguments) {
    if (arguments.isEmpty()) {
        tell(generalHelp());
        return Exit::Unusable;
    }
    if (arguments[0] == "--version") {
        print("tiltyard-cli " TILTYARD_VERSION "\n");
        return Exit::Fine;
    }
    if (QStringList{"help", "--help", "-h"}.contains(arguments[0])) {
        if (arguments.size() == 1) {
            print(generalHelp());
            return Exit::Fine;
        }
        arguments = {arguments[1], "--help"};
    }
    for (const Subcommand& command : allCommands()) {
        if (command.name == arguments[0]) {
            return runCommand(command, arguments);
        }
    }
    for (const Subcommand& command : allCommands()) {
        if (isSlipOf(toStd(arguments[0]), toStd(command.name))) {
            return refuse(
                wrongCall(R"(There is no command "%1". Did you mean "%2"?)", toStd(arguments[0]), toStd(command.name)));
        }
    }
    return refuse(wrongCall("There is no command \"%1\". `tiltyard-cli --help` lists them.", toStd(arguments[0])));
}

} // namespace
} // namespace tiltyard::cli

int main(int argc, char** argv) {
    using namespace tiltyard::cli;
    const QCoreApplication application(argc, argv);
    Exit status = runProgram(QCoreApplication::arguments().mid(1));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        status = refuse(wrongCall("The results could not be written to standard output."));
    }
    return static_cast<int>(status);
}
