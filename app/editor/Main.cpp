#include "widgets/shell/Application.h"
#include "widgets/shell/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>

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

    tiltyard::shell::MainWindow window;
    window.show();
    window.start(parser.positionalArguments().value(0));
    return QApplication::exec();
}
