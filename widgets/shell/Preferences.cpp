#include "widgets/shell/Preferences.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace tiltyard::shell::preferences {
namespace {

QString dataFolder(const char* name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).filePath(QLatin1String(name));
}

} // namespace

controls::ThemeKind themeKind() {
    return QSettings().value("theme").toString() == u"light" ? controls::ThemeKind::Light : controls::ThemeKind::Dark;
}

void setThemeKind(controls::ThemeKind kind) {
    QSettings().setValue("theme", QLatin1String(kind == controls::ThemeKind::Light ? "light" : "dark"));
}

QString language() {
    return QSettings().value("language").toString();
}

void setLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QStringList recentFiles() {
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& file) {
    constexpr qsizetype maxFiles = 10;
    QStringList files = recentFiles();
    files.removeAll(file);
    files.prepend(file);
    QSettings().setValue("recentFiles", files.mid(0, maxFiles));
}

void clearRecentFiles() {
    QSettings().remove("recentFiles");
}

bool flag(const QString& key, bool fallback) {
    return QSettings().value(key, fallback).toBool();
}

void setFlag(const QString& key, bool value) {
    QSettings().setValue(key, value);
}

QString recoveryFolder() {
    return dataFolder("recovery");
}

QString lockFor(const QString& projectFile) {
    const QDir folder(dataFolder("open"));
    folder.mkpath(QStringLiteral("."));
    const QByteArray path = QFileInfo(projectFile).canonicalFilePath().toUtf8();
    return folder.filePath(QLatin1String(QCryptographicHash::hash(path, QCryptographicHash::Sha1).toHex() + ".lock"));
}

} // namespace tiltyard::shell::preferences
