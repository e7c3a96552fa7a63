#include "widgets/shell/Application.h"

#include "widgets/shell/Preferences.h"

#include <QApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QTranslator>

namespace tiltyard::shell {

void setUpApplication() {
    QApplication::setOrganizationName(QStringLiteral("Tiltyard"));
    QApplication::setApplicationName(QStringLiteral("Tiltyard"));
    QApplication::setApplicationVersion(QStringLiteral(TILTYARD_VERSION));
    QApplication::setDesktopFileName(QStringLiteral("tiltyard"));
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/tiltyard.svg")));
    useLanguage(preferences::language());
    controls::applyTheme(preferences::themeKind());
}

void useLanguage(const QString& code) {
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QLocale locale = code.isEmpty() ? QLocale::system() : QLocale(code);
    QLocale::setDefault(locale);
    const auto install = [](const QLocale& language, const char* name, const QString& folder) {
        auto* translator = new QTranslator(qApp);
        return translator->load(language, QLatin1String(name), QStringLiteral("_"), folder) &&
               QApplication::installTranslator(translator);
    };
    // English has a file too, for its plurals. It lies under any other, and stands in for a language that we lack.
    const QString ours = QStringLiteral(":/translations");
    install(QLocale(QLocale::English), "tiltyard", ours);
    if (install(locale, "tiltyard", ours)) {
        install(locale, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace tiltyard::shell
