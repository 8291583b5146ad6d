@import java.util.List
<datalist id="ecosystems">
  @for(String type : List.of("npm", "pypi", "maven", "golang", "cargo", "gem", "nuget", "composer"))
    <option value="${type}"></option>
  @endfor
</datalist>
