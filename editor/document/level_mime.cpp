#include "editor/document/level_mime.h"

#include "core/authoring/qt/encoding.h"
#include "core/files/level_file.h"

#include <QMimeData>

namespace gloam {

QMimeData* toMimeData(const Level& fragment)
{
    const QByteArray json = QByteArray::fromStdString(levelToJson(fragment));
    auto* data = new QMimeData;
    data->setData(levelMimeType, json);
    data->setText(QString::fromUtf8(json));
    return data;
}

Level fromMimeData(const QMimeData& data)
{
    Warnings unknownKeys; // these are kept as properties, so nothing is lost
    const QByteArray json = data.hasFormat(levelMimeType) ? data.data(levelMimeType) : data.text().toUtf8();
    return levelFromJson(asUtf8(json.toStdString()), unknownKeys);
}

} // namespace gloam
