#include "widgets/document/Background.h"
#include "widgets/shell/Application.h"
#include "widgets/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

#include <cstdlib>

namespace {

int runWindow(const QString& file) {
    tiltyard::shell::MainWindow window;
    window.show();
    window.start(file);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    tiltyard::shell::setUpApplication();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("Main", "An editor for volumes, weapons, attack tables and flyers."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(QStringLiteral("project"),
                                 QApplication::translate("Main", "The .tiltyard file to open."),
                                 QStringLiteral("[project]"));
    parser.process(application);

    const int status = runWindow(parser.positionalArguments().value(0));
    // Some work, such as the search for one flight, cannot be stopped halfway. Nothing needs its result now.
    if (constexpr int graceMilliseconds = 200;
        !tiltyard::document::backgroundThreads().waitForDone(graceMilliseconds)) {
        std::_Exit(status);
    }
    return status;
}
