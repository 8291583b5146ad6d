@import dev.reflag.application.index.OccurrenceIndex
@import dev.reflag.web.pages.site.Link
@param Link start
@param OccurrenceIndex.Order order
!{boolean ascending = order == OccurrenceIndex.Order.NAME;}
<th aria-sort="${ascending ? "ascending" : order == OccurrenceIndex.Order.NAME_DESCENDING ? "descending" : null}">
  <a href="${start.with("sort", ascending ? "-name" : null)}">Package</a>
</th>
