@import java.util.List
@param List<String> path
@if(!path.isEmpty())<small>through ${String.join(" › ", path)}</small>@endif
