@import dev.reflag.web.pages.site.Tile
@import java.util.List
@param List<Tile> tiles
<dl class="tiles">
  @for(Tile tile : tiles)
    <div class="card tile ${tile.tone().css()}">
      <dt>${tile.label()}</dt>
      <dd class="figure">${tile.figure()}</dd>
      <dd><small>${tile.note()}</small></dd>
    </div>
  @endfor
</dl>
