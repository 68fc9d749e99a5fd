#include "core/authoring/exchange/tiled/tiled_reading.h"

#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/files/base64.h"
#include "core/files/naming_file.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace gloam {
namespace {

/// The canonical path, or nothing if there is no such file. An absolute path could name a network share, and opening a
/// map fetches nothing, so only its last part counts.
std::string tiledFileAt(const QString& folder, const std::string& name)
{
    const QFileInfo file(folder + '/' + toQt(withoutAbsoluteFolder(name)).replace('\\', '/'));
    return file.isFile() ? fromQt(file.canonicalFilePath()) : std::string();
}

Error missingTiledFile()
{
    return Error(translate("Tiled", "there is no such file"));
}

/// Calls `read` with the root of the file, in whichever format, and with its source.
template <class Read> auto readTiledFile(std::string bytes, const std::string& path, TiledFiles& files, Read read)
{
    const TiledSource source{files, QFileInfo(toQt(path)).path()};
    return looksLikeXml(bytes) ? read(readXml(bytes), source)
                               : read(JsonDocument(asUtf8(std::move(bytes))).root(), source);
}

} // namespace

std::string TiledAttributes::textOf(std::string_view key) const
{
    std::string text;
    take(key, text);
    return text;
}

std::string TiledAttributes::keywordOf(std::string_view key) const
{
    return lowercased(trimmed(textOf(key)));
}

int TiledAttributes::wholeOf(std::string_view key) const
{
    double number = 0;
    take(key, number);
    if (number != std::floor(number) || std::abs(number) > std::numeric_limits<int>::max())
        throw error(tr("\"%1\" must be a whole number, not %2").arg(key, number));
    return int(number);
}

QColor TiledAttributes::colorOf(std::string_view key) const
{
    const QString text = toQt(keywordOf(key));
    const QColor color = QColor::isValidColorName(text) ? QColor::fromString(text) : QColor::fromString('#' + text);
    if (!text.isEmpty() && !color.isValid())
        throw error(tr("\"%1\" is not a colour").arg(shortened(fromQt(text), 40)));
    return color;
}

void TiledAttributes::takePair(std::string_view xKey, std::string_view yKey, Vec2& pair) const
{
    take(xKey, pair.x);
    take(yKey, pair.y);
}

void TiledAttributes::takeClass(std::string& className) const
{
    for (const std::string_view key : {"type", "class"}) {
        if (const std::string name = textOf(key); !name.empty())
            className = name;
    }
}

TiledMap TiledAttributes::map() const
{
    const Strings orientations{"orthogonal", "isometric", "oblique", "staggered", "hexagonal"};
    const std::string orientation = keywordOf("orientation");
    if (!orientation.empty() && !orientations.contains(orientation))
        throw error(
            tr("the orientation \"%1\" is not one of: %2").arg(shortened(orientation, 40), joined(orientations, ", ")));
    TiledMap map{.orientation = TiledOrientation(orientation.empty() ? 0 : orientations.indexOf(orientation)),
                 .renderOrder = keywordOf("renderorder"),
                 .staggersX = keywordOf("staggeraxis") == "x",
                 .staggersEven = keywordOf("staggerindex") == "even",
                 .background = colorOf("backgroundcolor")};
    takePair("width", "height", map.cells);
    takePair("tilewidth", "tileheight", map.tileSize);
    if (map.orientation == TiledOrientation::Oblique)
        takePair("skewx", "skewy", map.skew);
    if (map.isHexagonal())
        take("hexsidelength", map.hexSide);
    take("infinite", map.isInfinite);
    return map;
}

TiledLayer TiledAttributes::layer(TiledLayer::Kind kind) const
{
    TiledLayer layer{.kind = kind,
                     .id = wholeOf("id"),
                     .name = textOf("name"),
                     .className = textOf("class"),
                     .look = {.tint = colorOf("tintcolor"), .blendMode = keywordOf("mode")},
                     .drawOrder = keywordOf("draworder")};
    takePair("offsetx", "offsety", layer.look.offset);
    if (kind == TiledLayer::Kind::Image && layer.look.offset == Vec2{}) // as Tiled placed one before it had offsets
        takePair("x", "y", layer.look.offset);
    takePair("parallaxx", "parallaxy", layer.look.parallax);
    take("opacity", layer.look.opacity);
    take("visible", layer.look.isVisible);
    take("locked", layer.look.isLocked);
    take("repeatx", layer.repeatsX);
    take("repeaty", layer.repeatsY);
    return layer;
}

TiledTileset TiledAttributes::tileset() const
{
    return {.name = textOf("name"),
            .tileSize = {double(wholeOf("tilewidth")), double(wholeOf("tileheight"))},
            .margin = wholeOf("margin"),
            .spacing = wholeOf("spacing"),
            .objectAlignment = keywordOf("objectalignment"),
            .renderSize = keywordOf("tilerendersize"),
            .fillMode = keywordOf("fillmode")};
}

TiledTile TiledAttributes::tile() const
{
    TiledTile tile{.partCorner = {double(wholeOf("x")), double(wholeOf("y"))},
                   .partSize = {double(wholeOf("width")), double(wholeOf("height"))}};
    takeClass(tile.className);
    return tile;
}

TiledText TiledAttributes::text() const
{
    TiledText text{.color = colorOf("color"), .across = keywordOf("halign"), .down = keywordOf("valign")};
    take("pixelsize", text.size);
    take("wrap", text.wraps);
    return text;
}

TiledCellReader::Frame TiledAttributes::frame() const
{
    return {wholeOf("x"), wholeOf("y"), wholeOf("width"), wholeOf("height")};
}

std::optional<Vec2> TiledAttributes::diamond() const
{
    const Vec2 size{double(wholeOf("width")), double(wholeOf("height"))};
    return keywordOf("orientation") == "isometric" && size.x > 0 && size.y > 0 ? std::optional(size) : std::nullopt;
}

void TiledAttributes::takeObject(TiledObject& object, const TiledTilesets& tilesets) const
{
    object.id = wholeOf("id");
    take("name", object.name);
    takeClass(object.className);
    takePair("x", "y", object.at);
    takePair("width", "height", object.size);
    take("rotation", object.rotation);
    take("opacity", object.opacity);
    take("visible", object.isVisible);
    double gid = 0;
    take("gid", gid);
    if (gid != 0) {
        object.shape = TiledShape::Tile;
        object.tile = tilesets.useOf(TiledCellReader::gidOf(gid));
    }
}

std::string withoutAbsoluteFolder(const std::string& path)
{
    static const QRegularExpression absolute(R"(^([/\\]|[a-z]:|file:))", QRegularExpression::CaseInsensitiveOption);
    return toQt(path).contains(absolute) ? withoutFolder(path) : path;
}

std::string withoutFolder(const std::string& path)
{
    return path.substr(path.find_last_of("/\\") + 1);
}

std::optional<TiledShape> tiledShapeNamed(std::string_view name)
{
    static constexpr std::pair<std::string_view, TiledShape> markers[]{
        {"ellipse", TiledShape::Ellipse},   {"capsule", TiledShape::Capsule}, {"polygon", TiledShape::Polygon},
        {"polyline", TiledShape::Polyline}, {"point", TiledShape::Point},     {"text", TiledShape::Text}};
    for (const auto& [marker, shape] : markers) {
        if (marker == name)
            return shape;
    }
    return {};
}

std::optional<TiledLayer::Kind> tiledLayerKindNamed(std::string_view name)
{
    if (name == "objectgroup")
        return TiledLayer::Kind::Objects;
    if (name == "layer" || name == "tilelayer")
        return TiledLayer::Kind::Tiles;
    if (name == "imagelayer")
        return TiledLayer::Kind::Image;
    if (name == "group")
        return TiledLayer::Kind::Group;
    return {};
}

std::string TiledFiles::bytesOf(const std::string& path)
{
    if (path.empty())
        throw missingTiledFile();
    const qint64 size = QFileInfo(toQt(path)).size();
    if (size == 0) // as the system's files in /proc claim to be, some of which never end
        throw Error(tr("the file is empty"));
    m_bytesRead += size;
    if (m_bytesRead > limits::fileBytes)
        throw Error(tr("the files that the map names are larger together than the limit of %1 MiB")
                        .arg(limits::fileBytes >> 20));
    return readFile(path);
}

TiledObject TiledFiles::objectTemplate(const QString& folder, const std::string& name)
{
    const std::string path = tiledFileAt(folder, name);
    if (path.empty())
        throw Error(tr("the template \"%1\" is not beside the map").arg(name));
    if (!m_templates.contains(path)) {
        const auto read = [](const auto& root, const TiledSource& source) { return tiledTemplateFrom(root, source); };
        m_templates[path] = namingFile(path, [&] { return readTiledFile(bytesOf(path), path, *this, read); });
    }
    return m_templates[path];
}

std::shared_ptr<const TiledTileset> TiledFiles::tileset(const QString& folder, const std::string& name)
{
    const std::string path = tiledFileAt(folder, name);
    std::shared_ptr<const TiledTileset>& known = m_tilesets[path.empty() ? name : path];
    if (known)
        return known;
    try {
        const auto read = [](const auto& root, const TiledSource& source) { return tiledTilesetFrom(root, source); };
        known = std::make_shared<TiledTileset>(readTiledFile(bytesOf(path), path, *this, read));
        m_sources[withoutFolder(name)] = m_sources.value(withoutFolder(name), true);
    } catch (const Error& error) {
        m_sources[withoutFolder(name)] = false;
        m_warnings.append(tr("the tileset \"%1\" is left out, with whatever it marks as solid: %2")
                              .arg(name, Error(error.cause(), error.place()).message()));
        known = std::make_shared<TiledTileset>(TiledTileset{.isMissing = true});
    }
    return known;
}

TiledImage TiledFiles::image(const QString& folder, const std::string& name, Vec2 statedSize, const QColor& transparent)
{
    if (name.empty())
        return {};
    const bool isEmbedded = name.starts_with("data:");
    TiledImage image{isEmbedded ? "data" : name, {}, statedSize, transparent};
    const std::string path = isEmbedded ? name : tiledFileAt(folder, name);
    const auto [entry, isNew] = m_pictures.try_emplace(path.empty() ? name : path);
    try {
        if (isNew)
            entry->second = Picture(isEmbedded ? fromBase64(name.substr(name.find(',') + 1)) : bytesOf(path));
        if (isNew && entry->second.isNull())
            throw Error(tr("the file is empty"));
        m_sources[withoutFolder(image.name)] = m_sources.value(withoutFolder(image.name), true);
    } catch (const Error& error) {
        leaveOutPicture(image.name, error.cause());
    }
    image.picture = entry->second;
    if (!image.picture.isNull())
        image.size = {double(image.picture.size().width), double(image.picture.size().height)};
    return image;
}

void TiledFiles::leaveOutPicture(const std::string& name, const std::string& cause)
{
    m_sources[withoutFolder(name)] = false;
    m_warnings.append(tr("the picture \"%1\" is left out: %2").arg(name, cause));
}

void addToLayer(TiledObject object, TiledLayer& layer, const TiledMap& map, MapBudget& budget)
{
    if (object.tile) {
        const TiledTile& tile = object.tile->tile();
        if (object.className.empty())
            object.className = tile.className;
        object.properties = tile.properties + object.properties;
        for (const TiledObject& shape : tile.shapes)
            budget.spendOnPoints(1 + shape.points.size());
        const Vec2 size = object.tile->size() == Vec2{} ? map.tileSize : object.tile->size();
        object.size = {object.size.x == 0 ? size.x : object.size.x, object.size.y == 0 ? size.y : object.size.y};
    }
    budget.spendOnObjects(1);
    budget.spendOnPoints(object.points.size());
    budget.spendOnText(object.name + object.className + object.text->words);
    budget.spendOn(object.properties);
    layer.objects.append(std::move(object));
}

void readCellsOf(TiledLayer& layer, MapBudget& budget, const std::function<void(TiledCellReader&)>& read)
{
    try {
        TiledCellReader reader(budget);
        read(reader);
        layer.cells = reader.cells();
    } catch (const Error& error) {
        throw Error(error.cause(), translate("Tiled", "layer \"%1\"").arg(layer.name));
    }
}

} // namespace gloam
